// A test's own choices of move, which look random and are the same in every run.

/** Returns a function that picks one of any list. Each player needs their own. */
export function chooser(): <Item>(items: Item[]) => Item | undefined {
  let state = 1;
  return (items) => {
    // The Park–Miller generator.
    state = (state * 48_271) % 2_147_483_647;
    return items[state % items.length];
  };
}
