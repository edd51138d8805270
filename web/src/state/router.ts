import { signal } from "@preact/signals";

/** A path means the same with a slash at its end, as links are often passed on. */
function resolve(href: string): URL {
  const url = new URL(href, location.href);
  url.pathname = url.pathname.replace(/\/$/, "");
  return url;
}

/** The address that the page shows. */
export const address = signal(resolve(location.href));

interface Options {
  /** Replaces the current history entry. */
  replace?: boolean;
}

export function navigate(to: string, { replace = false }: Options = {}): void {
  const next = resolve(to);
  if (replace || next.href === location.href) history.replaceState(history.state, "", next);
  else history.pushState({ cameFrom: location.href }, "", next);
  if (next.pathname !== address.value.pathname) scrollTo(0, 0);
  address.value = next;
}

/** Leaves a dialog for the page that opened it, or for `fallback` if it was opened by its address. */
export function goBack(fallback: string): void {
  if (history.state?.cameFrom) history.back();
  else navigate(fallback, { replace: true });
}

/** Makes back, forward and the site's own links change `address` with no page load. */
export function startRouter(): void {
  addEventListener("popstate", () => {
    address.value = resolve(location.href);
  });
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const modified = event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
    if (!link || modified || link.origin !== location.origin || link.matches("[download], [target]")) return;
    event.preventDefault();
    navigate(link.href);
  });
}

/** Writes a query, leaving readable the characters that lists and moves are made of. */
export function withQuery(path: string, query: URLSearchParams): string {
  return query.size ? `${path}?${String(query).replace(/%2C|%40/g, decodeURIComponent)}` : path;
}

export const queryParam = (name: string) => address.value.searchParams.get(name);

/** The current address with one parameter changed, or with null removed. */
export function withParam(name: string, value: string | number | null): string {
  const query = new URLSearchParams(address.value.search);
  if (value === null) query.delete(name);
  else query.set(name, String(value));
  return withQuery(address.value.pathname, query);
}

/** A parameter that counts from 1 to `count`, as an index from 0. Anything else gives no index. */
export function indexParam(name: string, count: number): number | undefined {
  const index = Number(queryParam(name)) - 1;
  return Number.isInteger(index) && index >= 0 && index < count ? index : undefined;
}

export const matchPath = (id: string) => `/m/${id}`;
export const invitePath = (id: string) => `/i/${id}`;
/** The lobby, with its form open for a challenge. */
export const challengePath = (opponentId: string) => `/?new&opponent=${opponentId}`;
export const roomPath = (code: string) => `/r/${code}`;
export const projectorPath = (code: string) => `${roomPath(code)}/projector`;
export const atProjector = () => /^\/r\/[^/]+\/projector$/.test(address.value.pathname);
export const profilePath = (id: string) => `/p/${id}`;
