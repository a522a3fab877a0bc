// Runs the tests of `app` in Chromium, each in a page of its own: node browser.js PICTURES [PATTERN]

import { mkdirSync, writeFileSync } from "node:fs";

import { chromium } from "playwright-core";
import { PNG } from "pngjs";
import { createServer, preview } from "vite";

const [folder, pattern = ""] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });
const server = await preview({ preview: { host: "127.0.0.1", port: 0 } });
const [url] = server.resolvedUrls.local;
const browser = await chromium.launch({
  executablePath: "/usr/bin/chromium",
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
});

/** Fails if the page throws, or writes an error or a warning of light2d's or WebGL's. */
async function inPage(address, work) {
  const [page, faults] = [await browser.newPage({ viewport: { width: 800, height: 450 } }), []];
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (line) => /^light2d|INVALID_|GL_INVALID/.test(line.text()) && faults.push(line.text()));
  await page.exposeFunction("savePicture", (name, data) =>
    writeFileSync(`${folder}/${name}.png`, Buffer.from(data.split(",")[1], "base64")),
  );
  const timer = setTimeout(() => page.close(), 120_000);
  try {
    await page.goto(address);
    const result = await work(page);
    if (faults.length > 0) throw new Error("the page has complained");
    return result;
  } catch (error) {
    throw new Error([error.message, ...faults.slice(0, 5)].join("\n"), { cause: error });
  } finally {
    clearTimeout(timer);
    await page.close();
  }
}

const names = await inPage(url, (page) => page.evaluate(() => Object.keys(window.tests)));
const tests = names.map((name) => [name, () => inPage(url, (page) => page.evaluate((it) => window.tests[it](), name))]);

/** Moves the mouse, and waits for a picture with both light and shadow in it. */
async function look(page, name) {
  for (let turn = 0; turn < 100; turn++) {
    await page.mouse.move(300 + (turn % 2), 200);
    const { data } = PNG.sync.read(await page.screenshot({ path: `${folder}/${name}.png` }));
    // The playground has its controls below this.
    const picture = data.subarray(0, 4 * 800 * 340);
    const count = (low, high) => picture.filter((red, at) => at % 4 === 0 && red >= low && red < high).length;
    if (count(130, 250) > 1500 && count(1, 50) > 1500) return data;
    await page.waitForTimeout(200);
  }
  throw new Error("it has no light and shadow");
}

// The development server bundles dependencies in a way of its own.
const development = await (await createServer({ server: { host: "127.0.0.1", port: 0 } })).listen();
for (const name of ["javascript", "pixi", "phaser"]) {
  tests.push([`manual.${name}`, () => inPage(`${url}manual/${name}.html`, (page) => look(page, `manual-${name}`))]);
}
tests.push([
  "manual.inDevelopment",
  () => inPage(`${development.resolvedUrls.local[0]}manual/pixi.html`, (page) => look(page, "development")),
]);

// It is among the public files, so no bundler has seen it.
async function playground(page) {
  await page.getByText("Move the pointer").waitFor({ timeout: 60_000 });
  const level = await look(page, "playground");
  await page.setInputFiles("#files", ["public/pillar.png", "public/pillar_n.png"]);
  await page.getByText("pillar.png with pillar_n.png").waitFor();
  if (level.equals(await look(page, "playground-sprite"))) throw new Error("the sprite is not shown");
  await page.setInputFiles("#files", "public/figures.png");
  await page.getByText("figures.png with generated normals").waitFor();
  await page.setInputFiles("#files", { name: "<b>notes.png", mimeType: "image/png", buffer: Buffer.from("text") });
  await page.getByText("<b>notes.png is no image").waitFor();
}
tests.push(["playground", () => inPage(`${url}hosts/js/playground/index.html`, playground)]);

for (const [name, test] of tests.filter(([it]) => new RegExp(pattern).test(it))) {
  const failure = await test().then(() => "", String);
  console.log(failure ? `FAILED ${name}: ${failure}` : `ok ${name}`);
  if (failure) process.exitCode = 1;
}
await browser.close();
await Promise.all([server.close(), development.close()]);
