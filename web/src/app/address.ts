// Addresses within the app. They are relative to <base>, so that it runs under any sub-path.

export function urlOf(path: string): URL {
  return new URL(path, document.baseURI);
}
