import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { PNG } from "pngjs";
import { type Camera, Vector3 } from "three";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { launchChromium, type Site, serve } from "./browser.ts";
import { oblique, overhead, SIZE } from "./page/cameras.ts";
import type { Scenes } from "./page/main.ts";

const root = join(import.meta.dirname, "page");
const complaints: string[] = [];
let browser: Browser;
let site: Site;
let page: Page;

async function visit(url: string): Promise<Page> {
  const page = await browser.newPage();
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  await page.goto(url);
  return page;
}

beforeAll(async () => {
  [browser, site] = await Promise.all([launchChromium(), serve(root, "build")]);
  page = await visit(site.url);
});
afterAll(() => Promise.all([browser?.close(), site?.close()]));
afterEach(() => expect(complaints.splice(0)).toEqual([]));

function scene<Name extends keyof Scenes>(on: Page, name: Name, ...parameters: Parameters<Scenes[Name]>) {
  const run = `scenes.then((all) => all.${name}(...${JSON.stringify(parameters)}))`;
  return on.evaluate<Awaited<ReturnType<Scenes[Name]>>>(run);
}

const decode = (url: string) => PNG.sync.read(Buffer.from(url.slice(url.indexOf(",")), "base64")).data;

const COLORS = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];

/** The colour where each point is drawn, with each channel rounded to on or off. */
function colorsAt(url: string, camera: Camera, points: number[][]): string[] {
  const pixels = decode(url);
  return points.map((point) => {
    const { x, y } = new Vector3().fromArray(point).project(camera);
    const at = 4 * (Math.floor(((1 - y) / 2) * SIZE) * SIZE + Math.floor(((1 + x) / 2) * SIZE));
    return String(
      COLORS[[0, 1, 2].reduce((bits, axis) => bits | ((Number(pixels[at + axis]) >> 7) << axis), 0)],
    );
  });
}

/** On the unit cube: the middle of each edge and each face that the camera sees, and of each edge that it cannot. */
const HALVES = [-0.5, 0, 0.5].flatMap((x, _, all) => all.flatMap((y) => all.map((z) => [x, y, z])));
const middles = (zeros: number) =>
  HALVES.filter((point) => point.filter((value) => value === 0).length === zeros);
const isSeen = (point: number[]) => point.includes(0.5);
/** A silhouette's line lies inside it, so edges are looked at from a pixel within. */
const inward = (point: number[]) => point.map((value) => 0.98 * value);
const SEEN_EDGES = middles(1).filter(isSeen).map(inward);
const HIDDEN_EDGES = middles(1).filter((point) => !isSeen(point));
const FACES = middles(2).filter(isSeen);

function expectCube(url: string, colors: { faces: string; hidden: string }): void {
  expect(colorsAt(url, oblique, SEEN_EDGES)).toEqual(new Array(9).fill("white"));
  expect(colorsAt(url, oblique, FACES)).toEqual(new Array(3).fill(colors.faces));
  expect(colorsAt(url, oblique, HIDDEN_EDGES)).toEqual(new Array(3).fill(colors.hidden));
}

describe("on WebGL 2 with no optional feature", () => {
  test("a wireframe cube has its edges lit, and not its faces' centres", async () => {
    expectCube(await scene(page, "wireCube", "hidden-line"), { faces: "black", hidden: "black" });
    expectCube(await scene(page, "wireCube", "see-through"), { faces: "black", hidden: "white" });
  });

  test("wires lie on a skinned, morphed mesh", async () => {
    expectCube(await scene(page, "skinnedCube"), { faces: "red", hidden: "red" });
  });

  test("an indicator has its fill, area, border and shadow, and leaks no buffer as it grows", async () => {
    const { picture, buffers } = await scene(page, "indicator", 0);
    const onGround = [
      [1.7, 0],
      [2.3, 0],
      [7, 0],
      [7.6, 0],
      [8.2, 0],
      [0, -3.6],
      [0, -4.3],
      [0, 7.6],
    ];
    const colors = colorsAt(
      picture,
      overhead,
      onGround.map(([x = 0, z = 0]) => [x, 0, z]),
    );
    expect(colors).toEqual(["red", "green", "green", "blue", "black", "blue", "black", "blue"]);
    expect(new Set(buffers).size).toBe(1);
  });

  test("dashes cover their share of the border", async () => {
    const around = Array.from({ length: 300 }, (_, at) => [
      7.6 * Math.cos(at / 100),
      0,
      7.6 * Math.sin(at / 100),
    ]);
    const colors = colorsAt((await scene(page, "indicator", 2)).picture, overhead, around);
    expect(colors.filter((color) => color === "blue").length / 300).toBeCloseTo(0.6, 1);
  });

  test.each(["wave", "sway"] as const)(
    "a flag's %s is lit and shadowed as the CPU's pose is",
    async (kind) => {
      const [shaded, posed, rest] = (await scene(page, "flag", kind)).map(decode) as [Buffer, Buffer, Buffer];
      const unlike = (other: Buffer) =>
        shaded.filter((value, at) => Math.abs(value - Number(other[at])) > 8).length;
      expect(unlike(posed)).toBeLessThan(40);
      expect(unlike(rest)).toBeGreaterThan(4000);
    },
  );

  test("10,000 flags are one draw call, with no upload on a frame", async () => {
    expect(await scene(page, "crowd")).toEqual({ uploads: 0, draws: 1, triangles: 40_000 });
  });
});

describe("the modules load", () => {
  test("from Vite's build, each only when it is used", async () => {
    const fresh = await visit(site.url);
    const modules = () =>
      fresh.evaluate(`performance.getEntries().filter((it) => /\\.wasm$/.test(it.name)).length`);
    await scene(fresh, "wireCube", "hidden-line");
    expect(await modules()).toBe(1);
    expectCube(await scene(fresh, "recipeCube"), { faces: "black", hidden: "black" });
    expect(await modules()).toBe(3);
  });

  test("from Vite's development server, with no configuration", async () => {
    const server = await serve(root, "dev");
    const fresh = await visit(server.url);
    expectCube(await scene(fresh, "recipeCube"), { faces: "black", hidden: "black" });
    await fresh.close();
    await server.close();
  });

  test("with no bundler", async () => {
    const folder = dirname(createRequire(import.meta.url).resolve("meshwright/meshwright.wasm"));
    const fresh = await visit(site.url);
    const place = `${site.url}package/`;
    await fresh.route(`${place}**`, (route) =>
      route.fulfill({ path: join(folder, route.request().url().slice(place.length)) }),
    );
    const area = await fresh.evaluate(`import("${place}recipes.js")
      .then((recipes) => recipes.recipeCast("version = 1\\nmeshes.it.indicator = 'disc'", "it"))
      .then((cast) => cast.area())`);
    expect(area).toBeCloseTo(Math.PI);
  });
});
