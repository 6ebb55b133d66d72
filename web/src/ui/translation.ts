// Keeps the page's text changing after the browser has translated it.
//
// A translator swaps each text node for a <font> copy, and Svelte goes on writing to the original.
// So an original that changes is put back, where the translator finds it again.

export function outliveTranslation() {
  const copies = new WeakMap<Node, Element>();
  const originals = new MutationObserver((changes) => {
    for (const { target } of changes) copies.get(target)?.replaceWith(target);
  });

  new MutationObserver((changes) => {
    for (const { addedNodes, removedNodes, previousSibling, nextSibling } of changes) {
      const copy = [...addedNodes, previousSibling, nextSibling].find(
        (node) => node instanceof Element && node.matches("font"),
      );
      const [original] = removedNodes;
      if (!(copy instanceof Element && original instanceof Text)) continue;
      copies.set(original, copy);
      originals.observe(original, { characterData: true });
    }
  }).observe(document.body, { subtree: true, childList: true });
}
