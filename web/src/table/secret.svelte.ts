// Whether the viewer's secret is face up. Until it is, nothing on the page may give it away.

export const secret = $state({ shown: false });
