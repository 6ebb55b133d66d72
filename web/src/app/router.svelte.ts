// The address bar as state.

import { address, type How, setAddress, urlOf } from "./address";

type Route =
  | { page: "home" }
  | { page: "join" | "login" | "telegram" | "ratings" }
  | { page: "room" | "tv"; code: string }
  | { page: "account"; path: string }
  | { page: "missing" };

function currentRoute(): Route {
  const path = address().pathname.slice(urlOf(".").pathname.length).replace(/\/$/, "");
  if (path === "" || path === "index.html") return { page: "home" };
  if (path === "join" || path === "login" || path === "telegram") return { page: path };
  if (/^(account|owner|verify|reset|history|m\/\w+)$/.test(path)) return { page: "account", path };
  if (path === "ratings") return { page: "ratings" };
  const [, kind, code] = /^(r|tv)\/([^/]+)$/i.exec(path) ?? [];
  const page = kind === "tv" ? "tv" : "room";
  try {
    return code ? { page, code: decodeURIComponent(code) } : { page: "missing" };
  } catch {
    return { page: "missing" };
  }
}

class Router {
  route = $state.raw(currentRoute());

  sync = () => {
    this.route = currentRoute();
  };

  /** With `replaceState`, Back skips the present page. */
  go(path: string, how: How = "pushState") {
    setAddress(path, how);
    this.sync();
    scrollTo(0, 0);
  }

  /** Turns a plain click on one of the app's links into a change of page without a reload. */
  followLink = (click: MouseEvent) => {
    const link = click.target instanceof Element ? click.target.closest("a") : null;
    const modified = click.ctrlKey || click.metaKey || click.shiftKey || click.altKey;
    if (!link || link.target || modified || !link.href.startsWith(urlOf(".").href)) return;
    click.preventDefault();
    this.go(link.href);
  };
}

export const router = new Router();
