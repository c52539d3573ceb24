// The built site, in Chromium.

import { fileURLToPath } from "node:url";
import { validateBytes } from "gltf-validator";
import { buildRecipe } from "meshwright/recipes";
import { PNG } from "pngjs";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { launchChromium, serve } from "../../tests/browser.ts";
import { PRESETS } from "../src/presets/presets.ts";
import { modeOf, sourcesOf } from "../src/recipe/document.ts";
import { formsOf } from "../src/recipe/schema.ts";
import { label } from "../src/ui/wording.ts";
import { digests, type Folder, run } from "./cli.ts";
import { Driver, type Test } from "./driver.ts";

const site = await serve(fileURLToPath(new URL("..", import.meta.url)), "build");
const browser = await launchChromium();
afterAll(() => Promise.all([browser.close(), site.close()]));

const GREEN: Test = (red, green, blue) => green > 110 && red < 70 && blue < 70;
const PINK: Test = (red, green, blue) => red > 110 && green < 0.4 * red && blue > 1.5 * green;
const YELLOW: Test = (red, green, blue) => red > 220 && green > 180 && blue < 130;
const LIME = `material={"color":"lime","unlit":true}`;
const TABS = { shape: "Shapes", indicator: "Arena", flag: "Flags", model: "Wireframe" };

let ui: Driver;

function useDriver(options: Parameters<typeof Driver.start>[2]): void {
  beforeAll(async () => {
    ui = await Driver.start(browser, site.url, options);
  });
  afterEach(() => expect(ui.faults.splice(0)).toEqual([]));
  afterAll(() => ui.page.close());
}

async function modelOf(mesh: object): Promise<Buffer> {
  const { meshes } = await buildRecipe({ version: 1, meshes: { model: mesh } });
  return Buffer.from(meshes[0]?.bytes ?? []);
}

/** The GLB is valid, and the command that is shown makes the same bytes from the files that it offers. */
async function expectTrueDownload(): Promise<Folder> {
  const made = await ui.download(ui.button("Download GLB"));
  for (const bytes of Object.values(made))
    expect((await validateBytes(new Uint8Array(bytes))).issues.numErrors).toBe(0);
  const inputs = await ui.download(
    ...(await ui.page.locator(".files", { hasText: "Reads" }).getByRole("button").all()),
  );
  expect(digests(run(await ui.command(), inputs))).toEqual(digests(made));
  return { ...inputs, ...made };
}

describe("on a desktop", () => {
  useDriver({ viewport: { width: 1120, height: 640 } });

  test("a control changes the picture, the counts, the command and the address", async () => {
    await ui.follow(`shape=ring&radius=1&inner-radius=0.5&segments=64&${LIME}`);
    const wide = await ui.count(GREEN);
    await ui.type("inner-radius", "0.75");
    expect((await ui.count(GREEN)) / wide).toBeCloseTo((1 - 0.75 ** 2) / (1 - 0.5 ** 2), 1);
    await ui.row("segments").locator("[type=range]").fill("10");
    await ui.settle();
    expect([await ui.figure("vertices"), await ui.figure("triangles")]).toEqual(["20", "20"]);
    expect(await ui.figure("to build")).toMatch(/^[\d.]+ m?s$/);
    expect(await ui.command()).toBe(
      "meshwright shape ring --radius 1 --inner-radius 0.75 --segments 10 --color lime --unlit -o ring.glb",
    );
    await ui.page.waitForURL(/inner-radius=0.75&segments=10/);
  });

  test("the recipe that is downloaded builds the same GLB, here and on the command line", async () => {
    await ui.follow("shape=grid&rows=8");
    await ui.page.getByLabel("New operation").selectOption("bend");
    await ui.press("Add operation");
    await ui.press("Animate angle");
    await ui.type("operations.0.angle.from", "-20");
    const [recipe, glb] = [
      await ui.download(ui.button("Download recipe")),
      await ui.download(ui.button("Download GLB")),
    ];
    expect(String(recipe["grid.toml"])).toContain(
      '{ op = "bend", angle = { to = 45, looping = "yoyo", from = -20 } }',
    );
    expect(digests(run(await ui.command(), recipe))).toEqual(digests(glb));

    await ui.follow("flag=sway");
    await ui.drop(recipe);
    expect(digests(await ui.download(ui.button("Download GLB")))).toEqual(digests(glb));
  });

  test.each(PRESETS)(
    "the preset $title draws, validates, and is what its command makes",
    async ({ title, mesh }) => {
      await ui.press(TABS[modeOf(mesh)]);
      await ui.press(title);
      expect(await ui.page.locator(".message:visible, .note").allInnerTexts()).toEqual([]);
      expect(await ui.figure("triangles")).not.toBe("0");
      await ui.button(title).locator("canvas.painted").waitFor();
      await expectTrueDownload();
    },
  );

  test("every shape and operation of the schema is offered, with a control for each parameter", async () => {
    await ui.follow("flag=cloth&time=0");
    while (await ui.page.locator(".more[aria-expanded=false]").count())
      await ui.page.locator(".more[aria-expanded=false]").first().click();
    const cloth = sourcesOf("flag")
      .find(({ name }) => name === "cloth")
      ?.parameters.map(({ name }) => name);
    const paths = await ui.page
      .locator("[data-path]")
      .evaluateAll((rows) => rows.map((row) => row.dataset.path?.split(".")[0]));
    expect(new Set([...paths, "outputs"])).toEqual(new Set(["flag", ...(cloth ?? [])]));

    await ui.follow("shape=disc");
    const offered = (name: string) =>
      ui.page.getByLabel(name, { exact: true }).locator("option").allTextContents();
    expect(await offered("Shape")).toEqual(sourcesOf("shape").map(({ name = "" }) => label(name)));
    expect(await offered("New operation")).toEqual(formsOf("operation").map(({ name = "" }) => label(name)));
  });

  test("edges, normals, the checker and back faces each show", async () => {
    await ui.follow(`shape=disc&segments=12&${LIME}`);
    const plain = await ui.count(GREEN);
    for (const overlay of ["Edges", "Normals"]) {
      await ui.press(overlay);
      expect(await ui.count(GREEN), overlay).toBeLessThan(plain - 5);
      await ui.press(overlay);
    }
    expect(await ui.count(GREEN)).toBe(plain);
    await ui.press("Back faces");
    expect(await ui.count(PINK)).toBe(0);
    await ui.page.locator(".viewport canvas").focus();
    for (let step = 0; step < 18; step++) await ui.page.keyboard.press("ArrowLeft");
    await ui.settle();
    expect((await ui.count(PINK)) / plain).toBeCloseTo(1, 1);
    await ui.press("Frame the view");
    await ui.press("UVs");
    expect(await ui.count(GREEN)).toBe(0);
    expect(await ui.count((_, __, blue) => blue > 80)).toBeGreaterThan(0.8 * plain);
  });

  test("aiming lights the targets on that side, and a wall shields them", async () => {
    await ui.follow("indicator=cone&radius=20&angle=60&terrain=hills.glb");
    const canvas = ui.page.locator(".viewport canvas");
    const { width, height } = (await canvas.boundingBox()) ?? { width: 0, height: 0 };
    const aim = async (across: number) => {
      await canvas.click({ position: { x: across * width, y: height / 2 } });
      await ui.settle();
      return (await ui.pixels(YELLOW)).meanX;
    };
    expect(await aim(0.2)).toBeLessThan(0.45);
    expect(await ui.command()).toMatch(/--yaw \d\d/);
    expect(await aim(0.8)).toBeGreaterThan(0.55);
    expect(await ui.figure("hit")).not.toMatch(/^0 /);

    await ui.drop({ "fence.json": Buffer.from("[[[0.5, -50], [0.5, 50]]]") });
    expect(await ui.figure("hit")).toMatch(/^0 /);
    expect(await ui.count(YELLOW)).toBe(0);

    await canvas.hover();
    await ui.page.mouse.down();
    await canvas.hover({ position: { x: 0.6 * width, y: height / 2 } });
    await ui.page.mouse.up();
    await ui.settle();
    expect(await ui.command()).toMatch(/--at [1-9]/);
    expect(await ui.figure("hit")).not.toMatch(/^0 /);
  });

  test("a flag flies a dropped image, and follows the wind", async () => {
    await ui.follow("flag=wave&wind=15");
    const image = new PNG({ width: 2, height: 2 });
    image.data.fill(Buffer.from([0, 255, 0, 255]));
    await ui.drop({ "my crest.png": PNG.sync.write(image) });
    const flying = await ui.count(GREEN);
    expect(flying).toBeGreaterThan(10_000);
    await expectTrueDownload();
    await ui.type("wind", "0");
    expect(await ui.count(GREEN)).toBeLessThan(flying / 2);
  });

  test("frames are drawn only while something moves", async () => {
    await ui.follow(`flag=wave&${LIME}`);
    await ui.page
      .locator(".gallery li:not([hidden]) canvas:not(.painted)")
      .first()
      .waitFor({ state: "detached" });
    const framesAsked = () =>
      ui.page.evaluate(async () => {
        const [ask, asked] = [requestAnimationFrame, [] as number[]];
        window.requestAnimationFrame = (draw) => asked.push(ask(draw));
        for (let frame = 0; frame < 4; frame++) await new Promise(ask);
        window.requestAnimationFrame = ask;
        return asked.length;
      });
    const still = await ui.count(GREEN);
    expect(await framesAsked()).toBe(0);
    await ui.press("Play");
    expect(await framesAsked()).toBeGreaterThan(0);
    await ui.press("Pause");
    expect(await framesAsked()).toBe(0);
    expect(await ui.count(GREEN)).not.toBe(still);
  });

  test("a dropped GLB is wireframed, by its texture and by the shader", async () => {
    await ui.follow(`model=gear.glb&operations=[{"op":"wireframe","color":"lime"}]`);
    await ui.press("Shapes");
    await ui.drop({ "tiles.glb": await modelOf({ shape: "grid", columns: 3, rows: 2 }) });
    expect(await ui.command()).toBe("meshwright wireframe tiles.glb --color lime -o wire-tiles.glb");
    expect(await ui.figure("triangles")).toBe("12");
    await expectTrueDownload();
    const wires = await ui.count(GREEN);
    await ui.press("Shader");
    const shaded = await ui.count(GREEN);
    await ui.type("operations.0.fill", "lime");
    const filled = await ui.count(GREEN);
    expect(shaded).not.toBe(wires);
    for (const lines of [wires, shaded])
      expect(lines / filled).toSatisfy((share: number) => share > 0.01 && share < 0.25);
  });

  test("a dropped SVG becomes the outline", async () => {
    await ui.follow("flag=sway");
    const svg = '<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"><path d="M0 0H9V9Z"/></svg>';
    await ui.drop({ "wedge.svg": Buffer.from(svg) });
    await ui.type("extrude", "0");
    expect(await ui.figure("triangles")).toBe("1");
    await expectTrueDownload();
  });

  test("a copied link brings back the same mesh and view, and Back undoes a preset", async () => {
    await ui.follow(`shape=sector&${LIME}`);
    await ui.type("angle", "200");
    await ui.press("Edges");
    await ui.press("Frame the view");
    const [command, picture] = [await ui.command(), await ui.count(GREEN)];
    await ui.press("Copy link");
    const link = await ui.page.evaluate(() => navigator.clipboard.readText());
    await ui.press(PRESETS[0].title);
    await ui.page.goBack();
    await ui.settle();
    expect(await ui.command()).toBe(command);

    await ui.page.goto("about:blank");
    await ui.page.goto(link);
    await ui.settle();
    expect([await ui.command(), await ui.count(GREEN)]).toEqual([command, picture]);
  });

  test.each([
    ["radius", "-1", /at least 0/],
    ["radius", "1,5", /must be a number/],
    ["inner-radius", "7", /inner-radius/],
    ["segments", "2.5", /whole number/],
    ["material.color", "tomatoe", /tomatoe/],
    ["operations.0.translate", "x", /number/],
  ])("%s of %s is explained beside its control, and nothing else is lost", async (path, text, message) => {
    await ui.follow(`shape=ring&start-angle=16&operations=[{"op":"transform"}]`);
    await ui.type(path, text);
    expect(await ui.page.locator(".inspector .message:visible").count()).toBe(1);
    expect(await ui.row(path).locator(".message").innerText()).toMatch(message);
    expect(await ui.row(path).locator("[type=text]").first().getAttribute("aria-invalid")).toBe("true");
    expect(await ui.button("Download GLB").isDisabled()).toBe(true);
    await ui.row(path).getByRole("button", { name: "Reset" }).click();
    await ui.settle();
    expect(await ui.page.locator(".message:visible").count()).toBe(0);
    expect(await ui.command()).toContain("--start-angle 16");
  });

  test("a bad file is explained beside its control", async () => {
    const messageAt = (path: string) => ui.row(path).locator(".message").innerText();
    await ui.follow("flag=wave");
    await ui.drop({ "torn.png": Buffer.from("not a picture") });
    expect(await messageAt("material.texture")).toContain("torn.png");
    await ui.drop({ "cut.glb": (await modelOf({ shape: "disc" })).subarray(0, 200) });
    expect(await messageAt("model")).toContain("cut.glb");
    await ui.drop({ "rig.fbx": Buffer.from("Kaydara FBX Binary") });
    expect(await messageAt("model")).toContain("only the command line reads");
    await ui.follow("model=theirs.glb");
    expect(await messageAt("model")).toMatch(/theirs.glb.*choose/);
    await ui.drop({ "notes.docx": Buffer.from("?") });
    expect(await ui.page.getByRole("status").innerText()).toMatch(/^notes.docx: drop a model/);
  });

  test("a mistyped link says what to change, and offers to remove it", async () => {
    await ui.follow("shape=disc&raduis=2");
    expect(await ui.row("raduis").innerText()).toContain("did you mean radius?");
    await ui.press("Reset raduis");
    expect(await ui.command()).toBe("meshwright shape disc -o disc.glb");
    await ui.follow("shape=dsic");
    expect(await ui.row("shape").locator(".message").innerText()).toContain("did you mean disc?");
  });

  test("text from a link or a file stays text", async () => {
    const markup = "<img id=planted src=x onerror=alert(1)>";
    const text = encodeURIComponent(markup);
    for (const fragment of [
      `shape=${text}`,
      `shape=disc&${text}=${text}`,
      `model=${text}`,
      `flag=wave&material={"color":"${text}"}`,
    ]) {
      await ui.follow(fragment);
      expect(await ui.page.locator(".inspector .message:visible").innerText()).toContain(markup);
      expect(await ui.page.locator("#planted").count()).toBe(0);
    }
    for (const key of ["__proto__", "constructor"]) {
      await ui.follow(`shape=disc&${key}={"radius":2}`);
      expect(await ui.row(key).locator(".message").innerText()).toContain(key);
    }
    await ui.follow(`model=gear.glb&operations=[{"op":"wireframe"}]`);
    await ui.drop({ [`${markup}.glb`]: await modelOf({ shape: "disc" }) });
    expect(await ui.page.locator("#planted").count()).toBe(0);
    await expect(ui.row("model").innerText()).resolves.toContain(markup);
  });

  test("a download that is asked for during a build is of the new mesh", async () => {
    await ui.follow("flag=cloth&time=0");
    await ui.row("time").locator("[type=text]").fill("20");
    await expectTrueDownload();
  });

  test("a file that is dropped again under the same name is read again", async () => {
    await ui.follow(`model=gear.glb&operations=[{"op":"wireframe"}]`);
    for (const segments of [5, 7]) {
      await ui.drop({ "again.glb": await modelOf({ shape: "disc", segments }) });
      await expect.poll(() => ui.figure("triangles"), { timeout: 60_000 }).toBe(String(segments));
    }
  });

  test("a build that would take hours gives way to the next change", async () => {
    await ui.navigate("flag=cloth&columns=400&rows=400&time=500");
    await ui.page.locator(".viewport[aria-busy=true]").waitFor();
    await ui.press("Shapes");
    await ui.follow("shape=triangle");
    expect(await ui.figure("triangles")).toBe("1");
  });

  test("the keyboard alone picks a tab, aims, changes a value and downloads", async () => {
    const { page } = ui;
    const tabTo = async (selector: string) => {
      for (let presses = 0; presses < 150; presses++) {
        await page.keyboard.press("Tab");
        if (
          await page.evaluate(
            (wanted) => document.activeElement?.matches(`${wanted}:focus-visible`),
            selector,
          )
        )
          return;
      }
      throw new Error(`Tab never reaches ${selector}`);
    };
    await ui.follow("indicator=lane&length=5");
    await ui.follow("shape=disc");
    await tabTo(".top .tabs button:nth-child(2)");
    await page.keyboard.press("Enter");
    await ui.settle();
    await tabTo(".viewport canvas");
    for (const key of ["q", "q", "w"]) await page.keyboard.press(key);
    await tabTo("[aria-label=Length]");
    await page.keyboard.press("Shift+ArrowUp");
    await ui.settle();
    expect(await ui.command()).toBe(
      "meshwright indicator lane --length 6 --yaw 20 --at 0,0,-0.75 -o lane.glb",
    );
    await tabTo("[aria-label='Download GLB']");
    const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Enter")]);
    expect(download.suggestedFilename()).toBe("lane.glb");
  });
});

describe("on a phone", () => {
  useDriver({ viewport: { width: 360, height: 720 }, isMobile: true, hasTouch: true });

  test.each(Object.values(TABS))("%s fits the width", async (tab) => {
    await ui.button(tab).tap();
    await ui.settle();
    const overflowing = await ui.page.evaluate(() =>
      [
        ...document.querySelectorAll(
          ".app > *, :is(.top, .viewport, .inspector) :is(button, input, select, dd)",
        ),
      ]
        .filter((element) => element.getBoundingClientRect().right > 360)
        .map((element) => element.outerHTML.slice(0, 80)),
    );
    expect(overflowing).toEqual([]);
  });

  test("the view stays in sight while a control far below it is used", async () => {
    await ui.follow("shape=disc");
    await ui.type("material.color", "lime");
    expect(await ui.page.evaluate(() => scrollY)).toBeGreaterThan(100);
    expect((await ui.page.locator(".viewport").boundingBox())?.y).toBe(0);
    expect(await ui.count(GREEN)).toBeGreaterThan(10_000);
  });

  test("a tap aims", async () => {
    await ui.follow("indicator=cone&radius=20");
    await ui.page.locator(".viewport canvas").tap({ position: { x: 60, y: 165 } });
    await ui.settle();
    expect((await ui.pixels(YELLOW)).meanX).toBeLessThan(0.4);
  });
});
