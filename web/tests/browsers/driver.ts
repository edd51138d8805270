import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFile } from "node:fs/promises";
import { expect, test } from "@playwright/test";
import { By, Capabilities, WebDriver, type WebElement } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { freePort } from "../support/server";

const ENGINES = {
  Firefox: { program: "geckodriver", capabilities: { "moz:firefoxOptions": { args: ["-headless"] } } },
  WebKit: { program: "WebKitWebDriver", capabilities: {} },
};

export type Engine = keyof typeof ENGINES;

/** One person at a browser that is driven by WebDriver. */
export class Person {
  private constructor(
    readonly engine: Engine,
    readonly driver: WebDriver,
    readonly leave: () => Promise<void>,
  ) {}

  static async at(engine: Engine): Promise<Person> {
    const { program, capabilities } = ENGINES[engine];
    const port = await freePort();
    const child = spawn(program, [`--port=${port}`], { stdio: "ignore" });
    await once(child, "spawn");
    try {
      const url = `http://127.0.0.1:${port}`;
      await expect(() => fetch(`${url}/status`)).toPass({ timeout: 30_000 });
      const driver = WebDriver.createSession(new Executor(new HttpClient(url)), new Capabilities(capabilities));
      const version = (await driver.getCapabilities()).getBrowserVersion();
      console.log(`${engine} ${version}`);
      return new Person(engine, driver, () => driver.quit().finally(() => child.kill()));
    } catch (caught) {
      child.kill();
      throw caught;
    }
  }

  /** Opens an address, and from then on collects what the page throws or is forbidden to do. */
  async open(address: string): Promise<void> {
    await this.driver.get(address);
    await this.driver.executeScript(`
      window.faults = [];
      for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
        addEventListener(type, (event) => faults.push(String(event.message ?? event.reason ?? event.violatedDirective)));
      }`);
  }

  async find(locator: By): Promise<WebElement> {
    await expect.poll(async () => (await this.driver.findElements(locator)).length, String(locator)).toBeGreaterThan(0);
    return this.driver.findElement(locator);
  }

  /** Waits out the moment in which what has just appeared ignores input. */
  async awaitSettled(): Promise<void> {
    await expect.poll(() => this.driver.findElements(By.css(".settling"))).toEqual([]);
  }

  async click(locator: By): Promise<void> {
    const element = await this.find(locator);
    await this.awaitSettled();
    // WebDriver would leave a field of a dialog under the dialog's foot.
    await this.driver.executeScript(
      "arguments[0].closest('dialog') && arguments[0].scrollIntoView({ block: 'center' })",
      element,
    );
    await element.click();
  }

  /** Presses the last button, link or label with these words: a dialog's, if one is open. */
  press(words: string): Promise<void> {
    return this.click(By.xpath(`(//*[self::button or self::a or self::label][normalize-space()="${words}"])[last()]`));
  }

  async expectText(selector: string, text: string): Promise<void> {
    const read = "return [...document.querySelectorAll(arguments[0])].map((found) => found.textContent).join(' ')";
    await expect.poll(() => this.driver.executeScript(read, selector), this.engine).toContain(text);
  }

  async photograph(name: string): Promise<void> {
    await writeFile(test.info().outputPath(`${name}-${this.engine}.png`), await this.driver.takeScreenshot(), "base64");
  }

  /** Saves a picture of the window, and checks that the page is whole and has had no fault. */
  async look(name: string): Promise<void> {
    await this.awaitSettled();
    await this.photograph(name);
    const found = await this.driver.executeScript(`
      const { scrollWidth, clientWidth } = document.documentElement;
      const parts = [...document.querySelectorAll(".filling :is(.place:not(.empty), .heap-button, .move-bar)")];
      const outOfView = parts.filter((part) => part.getBoundingClientRect().bottom > innerHeight).length;
      return { faults, outOfView, scrollsSideways: scrollWidth > clientWidth };`);
    expect(found, `${name} in ${this.engine}`).toEqual({ faults: [], outOfView: 0, scrollsSideways: false });
  }
}
