// It only names the pages.
const input = ["index", "manual/javascript", "manual/pixi", "manual/phaser"].map((page) => `${page}.html`);
export default { logLevel: "error", build: { rolldownOptions: { input } } };
