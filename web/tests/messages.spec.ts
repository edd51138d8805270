import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { compile, pseudoOf } from "../scripts/catalogue.js";
import { chooseLanguage } from "../src/i18n/chooseLanguage";
import { formatNumber, setLocale } from "../src/i18n/formats";
import { addMessages, t } from "../src/i18n/messages";
import { copySource, runScript, writeCatalogue } from "./support/release";

test.describe("messages", { tag: "@desktop" }, () => {
  test("the language is the first wanted one that is offered", () => {
    const offered = ["en", "es", "pt", "pt-BR", "en-XA"];
    const chosen = {
      "es-MX en": "es",
      "de pt-br": "pt-BR",
      "pt-PT": "pt",
      est: "en",
      "en-XA es": "en-XA",
      "de en-XA": "en",
    };
    for (const [wanted, language] of Object.entries(chosen)) {
      expect(chooseLanguage(wanted.split(" "), offered), wanted).toBe(language);
    }
  });

  test("a plural follows the language's own rules, after any exact case", () => {
    setLocale("pl");
    addMessages(compile({ "history.moves": "{count, plural, =0 {nic} one {# ruch} few {# ruchy} other {# ruchów}}" }));
    const worded = [0, 1, 22, 12_345].map((count) => t("history.moves", { count }));
    expect(worded).toEqual(["nic", "1 ruch", "22 ruchy", "12345 ruchów"]);
  });

  test("an argument is set apart wherever two directions of writing may meet", () => {
    addMessages(compile({ "result.won": "{you, select, other {{name} won.}}" }));
    const won = (name: string) => t("result.won", { you: false, name });
    setLocale("ar", "rtl");
    expect([won("3-5-7"), formatNumber(12)]).toEqual(["\u20683-5-7\u2069 won.", "12"]);
    setLocale("en", "ltr");
    expect([won("Ada"), won("نور")]).toEqual(["Ada won.", "\u2068نور\u2069 won."]);
  });

  test("the pseudo-language changes a message's own letters, and not its arguments", () => {
    addMessages(pseudoOf(compile({ "result.won": "{you, select, true {You won.} other {{name} won.}}" })));
    expect([true, false].map((you) => t("result.won", { you, name: "Ada" }))).toEqual(["⟦Ýöû ŵöñ.⟧", "⟦Ada ŵöñ.⟧"]);
  });

  for (const [language, changes, complaint] of [
    ["en", { "nobody.says": "This" }, "These messages are not used: nobody.says"],
    ["en", { "nav.play": "{oops" }, 'en: "nav.play" cannot be read'],
    ["es", { "nav.play": undefined }, 'es: "nav.play" is missing'],
    ["es", { "nav.other": "Otro" }, 'es: "nav.other" is not in the English'],
    ["es", { "invite.tab": "{nombre} te invita" }, 'es: "invite.tab" has the arguments nombre'],
  ] as const) {
    test(`the check says: ${complaint}`, async () => {
      const copy = await copySource();
      await rm(join(copy, "messages"), { recursive: true });
      await mkdir(join(copy, "messages"));
      await writeCatalogue(copy, "en", {});
      await writeCatalogue(copy, language, changes);
      await expect(runScript(copy, "messages.js")).rejects.toThrow(complaint);
    });
  }
});
