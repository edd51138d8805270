import { test as base, expect } from "@playwright/test";
import { By, Key } from "selenium-webdriver";
import { startServer } from "../support/server";
import { type Engine, Person } from "./driver";

const test = base.extend<{ site: string; personAt(engine: Engine, window: object): Promise<Person> }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const server = await startServer();
    await use(server.url);
    await server.kill();
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above
  personAt: async ({}, use) => {
    const people: Person[] = [];
    await use(async (engine, window) => {
      const person = await Person.at(engine);
      people.push(person);
      await person.driver.manage().window().setRect(window);
      return person;
    });
    await Promise.all(people.map((person) => person.photograph("last").finally(person.leave)));
  },
});

const WIDE = { width: 1280, height: 860 };
/** As narrow as both browsers' windows can be. */
const NARROW = { width: 500, height: 760 };

const piece = (heap: number, index: number) => By.css(`.live [data-heap="${heap}"][data-index="${index}"]`);

for (const [hostEngine, guestEngine] of [
  ["Firefox", "WebKit"],
  ["WebKit", "Firefox"],
] as const) {
  test(`${hostEngine} invites ${guestEngine}, they play, and both read the review`, async ({ site, personAt }) => {
    const host = await personAt(hostEngine, WIDE);
    const guest = await personAt(guestEngine, NARROW);
    const both = (act: (person: Person) => Promise<void>) => Promise.all([host, guest].map(act));

    await both((person) => person.open(site));
    await both((person) => person.expectText("main", "Invite a friend"));
    await both((person) => person.look("home"));
    await host.open(`${site}/?new&variant=nim&heaps=3,5,7`);
    await host.press("Me");
    await host.press("3 min + 2 s");
    await host.look("form");
    await host.press("Invite a friend");
    await host.find(By.css("main input[readonly]"));
    await host.look("invite");
    await guest.open(await host.driver.getCurrentUrl());
    await (await guest.find(By.css("main input"))).sendKeys("Lucía");
    await guest.press("Accept and play");

    // One move in each way: by a click, by Take, by the keys and by typing.
    await host.click(piece(2, 6));
    await guest.expectText(".advice", "took 1 from c");
    await guest.click(By.css(".lane:nth-child(2) .heap-button"));
    await guest.click(By.css('[aria-label="Take more"]'));
    await both((person) => person.look("match"));
    await guest.press("Take b-2");

    await host.expectText(".advice", "Lucía took 2 from b");
    await host.awaitSettled();
    const heapC = await host.find(By.css(".lane:nth-child(3) .heap-button"));
    for (const key of [Key.ENTER, ...Array(5).fill(Key.ARROW_LEFT), Key.ENTER]) await heapC.sendKeys(key);
    await guest.expectText(".advice", "took 6 from c");
    await (await guest.find(By.css(".typed-move input"))).sendKeys("A 3", Key.ENTER);

    await host.expectText(".advice", "Lucía took 3 from a");
    await host.open(await host.driver.getCurrentUrl());
    await host.click(piece(1, 0));
    await host.expectText(".result h2", "You won");
    await guest.expectText(".result", "took the last counter");
    await both((person) => person.look("result"));

    await both(async (person) => {
      await person.press("Review the match");
      await person.expectText(".move-text", "c-1 b-2 c-6 a-3 b-3");
      await person.expectText(".table-head", "had a winning start and never let it go");
      await person.click(By.css('[aria-label="Next move"]'));
      await person.expectText(".board .status", "Move 2");
      expect(await (await person.find(By.css(".figure"))).isDisplayed()).toBe(true);
      await person.look("review");
    });

    await both(async (person) => {
      await person.open(`${site}/local?variant=kayles&heaps=40`);
      await person.press("Facing");
      await person.click(piece(0, 9));
      await person.expectText(".board .status", "Player 2 to move");
      await person.look("local");
    });
  });
}
