// A tour of every page and state. CI takes it in the pseudo-language, and `npm run proofread` in a real one.
import type { Route } from "@playwright/test";
import type { MessageId } from "../src/i18n/messages";
import type { Leaderboard, LessonList, VariantList } from "../src/protocol.gen";
import { scriptCrowd } from "./support/crowd";
import { expect } from "./support/fixtures";
import { promote } from "./support/moderation";
import { blunder, passSteps } from "./support/progress";
import { faultIn } from "./support/pseudo";
import { test } from "./support/reader";
import { startContest } from "./support/rooms";
import { said, TOUR_LANGUAGE } from "./support/said";

test.describe(`in ${TOUR_LANGUAGE}`, { tag: "@desktop" }, () => {
  test("the proofreader tells whole messages from loose and glued text", () => {
    const verdicts = {
      "⟦Ada ŵöñ.⟧ ⟦Ýöû ŕéšîĝñéð.⟧": undefined,
      "⟦Ýöû⟧ · 1500 · 3 Feb 2001": undefined,
      "⟦Ţåķé ⟦2 ƒŕöɱ a⟧ and ⟦1 ƒŕöɱ c⟧⟧": undefined,
      Resign: "is not from a catalogue",
      "⟦Ţåķé two⟧": "is not from a catalogue",
      "Ada ⟦ŵöñ⟧": "is glued together",
      "⟦Ýöû⟧ ⟦ŵöñ.⟧": "is glued together",
      "⟦Ṁöṽé⟧ 3": "is glued together",
      "⟦⟦Ýöû⟧ ŵöñ⟧": "has a message as an argument",
    };
    for (const [text, fault] of Object.entries(verdicts)) expect(faultIn(text, ["Ada"]), text).toBe(fault);
  });

  test("the lobby and its form", async ({ kim }) => {
    await kim.open("/", "lobby.presets");
    await expect(kim.page.locator("html")).toHaveAttribute("lang", TOUR_LANGUAGE);
    await kim.press("quick.untimedOptions", "form.rules");
    await kim.press(kim.page.locator("summary"));
    const { variants } = await kim.ask<VariantList>("variants");
    for (const { id } of variants) {
      await kim.page.getByRole("combobox", { name: said("fields.variant") }).selectOption(id);
      await kim.read("fields.heapsHelp");
    }

    await kim.open("/?new&variant=nim&misere=true&heaps=2,9", "form.rules");
    const refusals = {
      "3 x": "input.notWhole",
      "-4": "input.negative",
      "1,000": "input.grouped",
      "07": "input.leadingZero",
    } as const;
    for (const [heaps, sign] of Object.entries(refusals)) {
      await kim.field("fields.heaps").fill(heaps);
      await kim.press("start.bot", sign);
    }
    await kim.field("fields.heaps").fill("101");
    await kim.press("start.bot", kim.alert.filter({ hasText: "100" }));
    await kim.field("fields.heaps").fill("1 2 3 4 5 6 7");
    await kim.field("clock.custom").check();
    await kim.field("clock.minutes").fill("181");
    await kim.press("start.bot", "clock.initialRange");
    await kim.field("clock.minutes").fill("90");
    await kim.press("start.invite", "share.scan");
    await kim.open("/", "myGames.invite");
  });

  test("addresses that lead nowhere", async ({ kim }) => {
    await kim.open("/no/such/page", "notFound.title");
    await kim.open("/m/unknown", "match.missing");
    await kim.open("/i/unknown", "invite.goneTitle");
    await kim.open("/p/unknown", "profile.missing");
    await kim.open("/learn/unknown", "lesson.missing");
    await kim.open("/analysis?variant=wythoff&heaps=1,2,3", kim.alert);
    await kim.open("/review?heaps=1,2&moves=a-9", "state.afresh");
  });

  test("a room, for its leader, an entrant and the projector", async ({ kim, lee, newReader }) => {
    await lee.open("/rooms", "code.line");
    await lee.open("/r/222222", "room.missing");
    await kim.open("/rooms?host", "host.line");
    await kim.press("host.submit", "roster.empty");
    const code = await kim.page.locator(".room-code").innerText();
    for (const plan of await kim.page.locator(".plan").all()) await kim.press(plan, "plans.start");
    await kim.press("discovery.start", "discovery.forLeader");
    await lee.open(`/r/${code}`, "entry.line");
    await lee.press("entry.submit", "next.contestLine");
    const crowd = await scriptCrowd((await newReader()).page, code, ["Noor"]);
    await crowd.hold();

    const screen = await newReader();
    await screen.page.setViewportSize({ width: 1280, height: 720 });
    await kim.press("link.share", "share.copy");
    await screen.open(await kim.field("link.label").inputValue(), "handover.line");
    await kim.press("dialog.close");
    await screen.press("handover.use", "roster.help");
    await screen.open(`/r/${code}/projector`, "roster.count");
    await kim.press(kim.page.locator(".roster button").first(), "link.move");
    await kim.press("remove.button", "remove.warning");
    await kim.press("remove.no");
    await kim.press("contest.new", "contest.startsHelp");
    await kim.press("dialog.close");

    await startContest(kim.visitor, code, { format: "round_robin", starts: [[1]], break_ms: 0 });
    await lee.read("duel.match");
    await screen.read(screen.page.locator(".live-board .piece"));
    await kim.press("contest.end", "contest.endWarning");
    await kim.press("resign.no");
    await crowd.release();
    await lee.play("a-1", "next.placed");
    await screen.read("podium.points");
    await lee.open("/learn", "discovery.withheld");
    await screen.press("discovery.reveal", "chart.key");
    await lee.open(`/r/${code}`, "ties.shared");
    await lee.press(lee.page.locator("summary"), "set.review");
    await lee.press("leave.button", "leave.warning");

    await kim.press(kim.page.locator("summary", { hasText: said("lessonsDone.title") }), "lessonsDone.help");
    await kim.press(kim.field("crosstable.title"), "crosstable.key");
    await kim.press(kim.field("duels.title"), "duel.round");
    await kim.press("spotlight.show", "spotlight.clear");
    await screen.read("review.step");
    await kim.press("correction.title", "correction.help");
    await kim.press("name.save", "duel.corrected");
    await kim.open("/", "rooms.leading");
  });

  test("a match against the bot, and its review", async ({ kim }) => {
    await kim.start("heaps=2,5", "start.bot", "move.choose");
    await kim.press("hint.ask", "hint.winning");
    await kim.press("hint.askHeap", "hint.heaps");
    await kim.press("hint.askMove", "hint.move");
    await kim.press("heap.ofCounters", "move.selected");
    await kim.press("move.putBack");
    await kim.play("?", "move.unreadable");
    await kim.play("a-9", kim.alert.filter({ hasNotText: said("move.unreadable") }));
    await kim.play("b-1", kim.visitor.moves.nth(1));
    await kim.press(kim.visitor.moves.first(), "match.beforeMove");
    await kim.press("match.backToGame");
    await kim.resign();
    await kim.press("result.review", "strip.title");
    await kim.press("mistakes.own", "mistakes.task");
    await kim.play("a-1", "challenge.refutation");
    await kim.press("help.showAnswer", "help.answer");
    await kim.play("b-3", "challenge.right");
    await kim.press("coach.continue", "mistakes.finished");

    await kim.start("heaps=2", "start.bot", "move.choose");
    await kim.play("a-2", "again.nextBot");
    await kim.open("/", "ladder.beaten");
  });

  test("a match by invite, with talk and a rematch", async ({ kim, lee }) => {
    await kim.start("variant=red-blue&heaps=2,3,4", "start.invite", "share.scan");
    await kim.press(
      "share.copy",
      kim.page.getByText(said("share.copied")).or(kim.page.getByText(said("share.selected"))),
    );
    await lee.open(kim.page.url(), "invite.heading");
    await lee.press("invite.accept", "status.toMove");
    await lee.press(lee.page.locator(".phrases button").first(), "talk.remark");
    await kim.read("talk.remark");
    await kim.press("nav.watch", "notice.call");
    await kim.press("nav.play", "myGames.title");
    await kim.press("status.yourMove");
    await kim.play("a-1", "status.took");
    await lee.resign();
    await kim.press("rematch.offer", "rematch.offered");
    await lee.read("rematch.asked");
    await lee.press("rematch.decline");
    await kim.read("rematch.declined");
    await kim.press("result.review", "strip.title");
    await kim.press("rematch.offer");
    await lee.press("rematch.accept", "score.series");
    await lee.page.close();
    await kim.read("player.offline");
  });

  test("a challenge, a block, and all that one has going", async ({ kim, lee }) => {
    await kim.start("heaps=3,5", "start.invite", "share.scan");
    await lee.open(kim.page.url(), "invite.heading");
    await lee.press("invite.accept", "status.toMove");
    await kim.press("nav.play", "myGames.days");
    await lee.resign();
    await lee.press("rematch.offer");
    await kim.read("myGames.asksRematch");
    await kim.press("opponents.challengeName", "opponents.send");
    await kim.press("opponents.send", "invite.youChallenge");
    await kim.press("nav.play", "myGames.challenged");
    await lee.press("nav.play", "myGames.challenges");
    await lee.press("myGames.showChallenge", "invite.challengesYou");
    await lee.press("block.button", "block.effect");
    await lee.press("block.button");
    await kim.read("myGames.lapsed");
    await lee.open("/account", "block.undo");
  });

  test("the analysis and the review of every variant", async ({ kim }) => {
    const { variants } = await kim.ask<VariantList>("variants");
    for (const { example, misere } of variants) {
      for (const game of misere ? [example, { ...example, misere: !example.misere }] : [example]) {
        const query = new URLSearchParams(Object.entries(game).map(([name, value]) => [name, String(value)]));
        const { move } = await kim.ask<{ move: string }>("bots/perfect/move", game);
        await kim.open(`/analysis?${query}`, "analysis.standing");
        await kim.open(`/review?${query}&moves=${move}`, "strip.title");
      }
    }
    await kim.open("/analysis?variant=wythoff&heaps=4,6", "board.queen");
    await kim.press("board.queen", "queen.axes");
    await kim.open("/analysis?variant=kayles&heaps=6", "move.choosePins");
    await kim.press("heap.ofPins");
    await kim.press("move.left", "move.selected");
    await kim.open("/analysis?heaps=1&moves=a-1", "analysis.ended");
    await kim.open("/analysis?variant=lasker&heaps=4", "move.chooseOrSplit");
    await kim.press("board.split", "move.chooseSeam");
    await kim.press("heap.ofCounters", "move.splitInto");
    await kim.open("/invent", "invent.period");
    await kim.open("/invent?code=0.333", "invent.tame");
  });

  test("two at one device, and what the board objects to", async ({ kim }) => {
    await kim.open("/local", "local.intro");
    await kim.press(kim.field("local.facing"), "local.facingHelp");
    await kim.open("/local?variant=subtraction&set=2,3&heaps=4", "move.chooseNumbered");
    await kim.press(kim.visitor.piece("a", 0), "objection.notListed");
    await kim.play("a-3", "result.review");
    await kim.press("result.review", "strip.title");
  });

  test("the review of a record", async ({ kim }) => {
    await kim.open("/review", "record.intro");
    await kim.field("record.label").fill("?");
    await kim.press("record.submit", kim.alert);
    await kim.field("record.label").fill("");
    await kim.press("record.example");
    await kim.press("record.submit", "summary.turnedAndWon");
    await kim.page.keyboard.press("End");
    await kim.read(kim.page.getByRole("heading", { name: said("review.final") }));
    await kim.open("/review?heaps=1,2&moves=a-1", "summary.turnedAndHeld");
    await kim.open("/review?heaps=1&moves=a-1", "summary.wonThroughout");
    await kim.open("/review?heaps=1&winner=2&ending=resign", "accuracy.unused");
    await kim.open("/review?heaps=1&enter", "paper.next");
    await kim.play("a-1", "paper.over");
  });

  // The server's own tests read the words of every step.
  test("a lesson's step of each kind, with its help", async ({ kim }) => {
    await kim.open("/learn", "learn.steps");
    await kim.open("/learn/nim-sum?step=1", "lesson.look");
    await kim.open("/learn/nim-sum?step=3", "lesson.guess");
    await kim.press("lesson.guessLosing", "lesson.wrong");
    await kim.press("lesson.guessWinning", "lesson.right");
    await kim.press("why.mathematics", "why.grundy");
    await kim.open("/learn/nim-sum?step=4", "challenge.task");
    await kim.press("help.hint", "help.nextHint");
    await kim.press("help.showAnswer", "help.answer");
    await kim.press("why.watch", "why.watched");
    await kim.press("why.back");
    await kim.play("a-2", "challenge.right");
    await kim.open("/learn/equal-heaps?step=5", "status.yourMove");
    await kim.play("a-1", "lesson.punishment");
    await kim.press("lesson.takeBack", "help.hintTitle");
    await kim.play("a-2", kim.page.getByText(said("lesson.botTook")).first());
  });

  test("a lesson that is skipped, nearly done and done", async ({ kim }) => {
    const { lessons } = await kim.ask<LessonList>("lessons");
    const { id = "", steps = [] } = lessons[0] ?? {};
    const end = `/learn/${id}?step=${steps.length + 1}`;
    await kim.open(end, "lesson.skipped");
    await kim.ask("guests", {});
    await passSteps(kim.visitor, id, steps.length - 1);
    await kim.open("/learn", "learn.resume");
    await kim.open(end, "lesson.lastAgain");
    await passSteps(kim.visitor, id, steps.length);
    await kim.open(end, "lesson.finished");
  });

  test("the puzzles", async ({ kim }) => {
    await kim.open("/puzzles", "puzzle.streak");
    await kim.play((await kim.visitor.winningMoves())[0] ?? "", "challenge.praise");
    await kim.press("puzzle.daily", kim.page.getByRole("heading", { name: said("puzzle.daily") }));
    await kim.press("help.showAnswer", "help.answer");
    await kim.read("puzzle.missed");
    await kim.open("/puzzles?blunders", "blunders.none");
    await blunder(kim.visitor, 2);
    await kim.open("/puzzles?blunders", "blunders.played");
    await kim.play("a-2", "blunders.mended");
  });

  test("an account, from its first name to its end", async ({ kim }) => {
    const form = (title: MessageId) => kim.page.getByRole("region", { name: said(title) });
    await kim.open("/account", "account.pitch");
    await kim.field("name.label").fill("Kim");
    await kim.press("name.save", "name.saved");
    await kim.press("signOut.button", "signOut.warning");
    await kim.press("signOut.no");
    await kim.press("account.profile", "history.empty");
    await kim.press("profile.keep");
    await kim.field("account.name", form("signIn.title")).fill("Nobody");
    await kim.field("password.label", form("signIn.title")).fill("not a password");
    await kim.press(form("signIn.title").getByRole("button"), kim.alert);
    await kim.field("password.label", form("register.title")).fill("short");
    await kim.press("register.submit", form("register.title").getByRole("alert"));
    await kim.field("password.label", form("register.title")).fill("two equal heaps");
    await kim.press("register.submit", "account.signedIn");
    await kim.press("delete.account", "delete.warning");
    await kim.field("password.label").fill("two equal heaps");
    await kim.press("delete.yes", "account.pitch");
  });

  test("a private profile, and what is stored", async ({ kim, lee }) => {
    await kim.open("/privacy", "privacy.noContact");
    await kim.open("/account", "account.pitch");
    await kim.field("name.label").fill("Kim");
    await kim.press("name.save", "visibility.publicText");
    await kim.press(kim.field("visibility.private"), "visibility.privateText");
    await kim.press("account.profile", "listing.private");
    await lee.open(kim.page.url(), "profile.privateText");
  });

  test.describe("on a site for children", () => {
    test.use({ ownStore: "embedded", serveFlags: "--names=generated --public-lobby=false --retention=90d" });

    test("generated names, and no public lobby", async ({ kim }) => {
      await kim.open("/account", "name.others");
      await kim.press("privacy.link", "stored.matchesDays");
      await kim.open("/watch", "community.closedTitle");
    });
  });

  test("a leaderboard with players on it", async ({ kim }) => {
    // A rating takes a dozen sets to settle, so the list is made up.
    const rating = { value: 1800, deviation: 80, sets: 30, provisional: false };
    const json: Leaderboard = { players: [{ id: "1", name: "Ada", bot: false, account: true, rating }] };
    await kim.page.route("**/api/v1/leaderboard", (route) => route.fulfill({ json }));
    await kim.open("/leaderboard", "leaderboard.sets");
  });

  test("a page that is on its way, fails to come, or is gone", async ({ kim }) => {
    const asked = new Promise<Route>((resolve) => kim.page.route("**/assets/WatchPage-*", resolve, { times: 1 }));
    await kim.open("/watch", "state.loading");
    await (await asked).abort();
    await kim.read("refusal.offline");
    await kim.page.route("**/assets/WatchPage-*", (route) => route.fulfill({ status: 404 }));
    await kim.press("state.retry", "delivery.outdated");
  });

  test.describe("on a site of one's own", () => {
    test.use({ ownStore: "embedded" });

    test("an offer, a pool, a rated set, its spectator and the profile after it", async ({ kim, lee, newReader }) => {
      const fan = await newReader();
      await fan.open("/leaderboard", "leaderboard.emptyTitle");
      await fan.open("/watch", "watch.emptyTitle");
      await kim.open("/", "lobby.join");
      await kim.press("seeks.offer", "seeks.own");
      await lee.open("/", "seeks.join");
      await kim.press("pool.twoMatches", "pool.alone");
      await kim.press("nav.learn", "queue.stop");
      await lee.press("pool.twoMatches", "score.inSet");
      await kim.read("score.level");
      await fan.read("watch.rated");
      await fan.press("watch.rated", "score.inSet");
      await lee.resign();
      await kim.read("set.explanation");
      await expect(lee.visitor.control(said("resign.button"))).toBeVisible();
      await lee.resign();
      for (const reader of [kim, lee, fan]) await reader.read(reader.page.locator(".shift"));
      await kim.press("set.review", "strip.title");
      await kim.press(kim.page.locator(".versus a").first(), "history.rated");
      await kim.read("profile.provisionalRating");
    });

    test("a report, and the moderators' page", async ({ kim, lee, server }) => {
      const { player } = await (await lee.page.request.post("/api/v1/guests")).json();
      await kim.open("/moderation", "moderation.outsider");
      await kim.open(`/p/${player.id}`, "report.button");
      await kim.press("report.button", "report.why");
      await kim.press("report.send", "report.sent");
      await promote(kim.visitor, server);
      await kim.open("/moderation", "moderation.dismiss");
      await kim.press("moderation.rename", "moderation.renameEffect");
      await kim.press("moderation.cancel");
      await kim.press("moderation.dismiss", "moderation.noReports");
      await kim.press("moderation.notice", "moderation.noticeHelp");
      await kim.press("moderation.use", "use.note");
      await kim.press("moderation.log", "moderation.byHost");
    });

    test("a match while the server is away", async ({ kim, server }) => {
      await kim.start("heaps=3,5,7", "start.bot", "hint.ask");
      await server.kill();
      await kim.read("notice.lost");
      await kim.press("hint.ask", "refusal.offline");
      await kim.play("a-1", "status.pending");
    });
  });
});
