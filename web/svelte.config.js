export default {
  compilerOptions: {
    runes: true,
    // Without the usual "svelte-", which every styled element would add to the first load.
    cssHash: ({ hash, css, filename }) => `s${hash(filename ?? css)}`,
    discloseVersion: false,
  },
};
