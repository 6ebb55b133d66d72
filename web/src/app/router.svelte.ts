// The address bar as state.

import { urlOf } from "./address";

export type Route =
  | { page: "home" }
  | { page: "join" | "login" | "telegram" }
  | { page: "room"; code: string }
  | { page: "account"; path: string }
  | { page: "missing" };

function currentRoute(): Route {
  const path = location.pathname.slice(urlOf(".").pathname.length).replace(/\/$/, "");
  if (path === "" || path === "index.html") return { page: "home" };
  if (path === "join" || path === "login" || path === "telegram") return { page: path };
  if (/^(account|verify|reset|history|m\/\w+)$/.test(path)) return { page: "account", path };
  const code = /^r\/([^/]+)$/i.exec(path)?.[1];
  try {
    return code ? { page: "room", code: decodeURIComponent(code) } : { page: "missing" };
  } catch {
    return { page: "missing" };
  }
}

class Router {
  route = $state.raw(currentRoute());

  sync = () => {
    this.route = currentRoute();
  };

  go(path: string) {
    history.pushState(null, "", urlOf(path));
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
