// The playground in Chromium, worked as a person would work it.

import { readFile } from "node:fs/promises";
import type { Browser, BrowserContextOptions, Locator, Page } from "playwright-core";
import { PNG } from "pngjs";
import type { Folder } from "./cli.ts";

export type Test = (red: number, green: number, blue: number) => boolean;

export class Driver {
  readonly page: Page;
  /** Errors, dialogs, and requests to any other site. */
  readonly faults: string[] = [];

  static async start(browser: Browser, url: string, options: BrowserContextOptions): Promise<Driver> {
    // With reduced motion nothing plays until asked, which spares a machine that has no GPU.
    const permissions = ["clipboard-read", "clipboard-write"];
    const driver = new Driver(
      await browser.newPage({ reducedMotion: "reduce", permissions, ...options }),
      url,
    );
    await driver.page.goto(url);
    await driver.settle();
    return driver;
  }

  private constructor(page: Page, url: string) {
    this.page = page;
    page.setDefaultTimeout(90_000);
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("dialog", (dialog) => this.faults.push(dialog.message()));
    page.on("console", (message) => message.type() === "error" && this.faults.push(message.text()));
    page.on("request", (request) => {
      const address = request.url();
      if (!address.startsWith(url) && !/^(blob|data):/.test(address)) this.faults.push(address);
    });
  }

  /** Waits until the view shows the outcome of the last change. */
  async settle(): Promise<void> {
    const frame = () => this.page.evaluate(() => new Promise((done) => requestAnimationFrame(done)));
    await frame();
    await this.page.locator(".viewport[aria-busy=false]").waitFor();
    await frame();
  }

  /** From within the page, since `goto` can mistake the page's own update of its address for its arrival. */
  async navigate(fragment: string): Promise<void> {
    await this.page.evaluate((hash) => {
      history.replaceState(null, "", "#");
      location.hash = hash;
    }, fragment);
  }

  async follow(fragment: string): Promise<void> {
    await this.navigate(fragment);
    await this.settle();
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(name: string): Promise<void> {
    await this.button(name).click();
    await this.settle();
  }

  /** The row of the value at a path, such as `material.color`. */
  row(path: string): Locator {
    return this.page.locator(`[data-path="${path}"]`);
  }

  async type(path: string, text: string): Promise<void> {
    const box = this.row(path).locator("[type=text]").first();
    await box.fill(text);
    await box.press("Enter");
    await this.settle();
  }

  async drop(files: Folder): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(
      (entries) => {
        const transfer = new DataTransfer();
        for (const [name, bytes] of entries) transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
      },
      Object.entries(files).map(([name, bytes]) => [name, [...bytes]] as const),
    );
    await this.page.dispatchEvent(".viewport", "drop", { dataTransfer });
    await this.page.waitForFunction(
      (names) => names.some((name) => document.body.textContent.includes(name)),
      Object.keys(files),
    );
    await this.settle();
  }

  async download(...buttons: Locator[]): Promise<Folder> {
    const files: Folder = {};
    for (const button of buttons) {
      const [download] = await Promise.all([this.page.waitForEvent("download"), button.click()]);
      files[download.suggestedFilename()] = await readFile(await download.path());
    }
    return files;
  }

  figure(name: string): Promise<string> {
    return this.page.locator(`[data-figure="${name}"] dd`).innerText();
  }

  async command(): Promise<string> {
    return (await this.page.locator("pre.command").textContent()) ?? "";
  }

  /** Where the canvas's pixels pass `test`, with nothing that lies over it counted. */
  async pixels(test: Test): Promise<{ count: number; meanX: number }> {
    const { page } = this;
    const clip = (await page.locator(".viewport canvas").boundingBox()) ?? {
      x: 0,
      y: 0,
      width: 0,
      height: 0,
    };
    const mask = [page.locator(".toolbar .group, .figures, .hint, .keys, .notices p")];
    const { data, width } = PNG.sync.read(
      await page.screenshot({ clip, mask, maskColor: "black", scale: "css" }),
    );
    let [count, sumX] = [0, 0];
    for (let at = 0; at < data.length; at += 4) {
      if (!test(data.readUInt8(at), data.readUInt8(at + 1), data.readUInt8(at + 2))) continue;
      count += 1;
      sumX += (at / 4) % width;
    }
    return { count, meanX: sumX / count / width };
  }

  async count(test: Test): Promise<number> {
    return (await this.pixels(test)).count;
  }
}
