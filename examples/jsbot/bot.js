// A complete Nimhall bot. Fill in choose.
//
//   npm ci
//   node bot.js http://127.0.0.1:8080 perfect   # challenges a built-in bot
//   node bot.js http://127.0.0.1:8080/i/…       # accepts an invite
import WebSocket from "ws";

/** Returns the move to play. This one takes as little as it may from the first heap that can be played. */
function choose({ playable }) {
  // Only take-and-break games have cuts.
  for (const [heap, { end, middle }] of (playable.cuts ?? []).entries()) {
    if (end || middle) return `${heapName(heap)}-${end ? end[0][0] : `${middle[0][0]}@1`}`;
  }
  const heap = playable.max.findIndex((most) => most > 0);
  return `${heapName(heap)}-${playable.amounts?.[0] ?? 1}`;
}

const heapName = (n) => (n < 0 ? "" : heapName(Math.floor(n / 26) - 1) + String.fromCharCode(97 + (n % 26)));

function quit(message, status) {
  console.log(message);
  process.exit(status);
}

const [link = quit("usage: node bot.js SITE [LEVEL], or node bot.js INVITE-LINK", 2), level] = process.argv.slice(2);
const { origin: site, pathname } = new URL(link);
const seek_id = pathname.match(/^\/i\/([^/]+)/)?.[1];
const body = JSON.stringify({ name: "JS example", program: true });
const reply = await fetch(`${site}/api/v1/guests`, { method: "POST", body });
const { player, token, error } = await reply.json();
if (error) quit(error.message, 1);
let match;

function connect() {
  const socket = new WebSocket(`${site.replace("http", "ws")}/api/v1/ws`, {
    headers: { Authorization: `Bearer ${token}` },
  });
  const send = (request) => socket.send(JSON.stringify(request));
  socket.on("error", () => {}); // "close" follows
  socket.on("close", () => setTimeout(connect, Math.random() * 3000));
  socket.on("message", (data) => {
    const event = JSON.parse(data);
    if (event.type === "hello") {
      const match_id = match?.id ?? event.match_ids[0];
      const start = seek_id ? { type: "accept", seek_id } : { type: "play_bot", game: {}, level };
      return send(match_id ? { type: "watch", match_id } : start);
    }
    if (event.code === "unavailable") return socket.close(); // a new socket starts from what is stored
    if (event.type === "error" && !["stale_ply", "match_over"].includes(event.code)) quit(event.message, 1);
    if (event.type === "match" && !match) console.log(`Playing at ${site}/m/${event.match.id}`);
    if (event.type === "match") match = event.match;
    else if (event.type === "moved") match = { ...match, ...event, moves: [...match.moves, event.move] };
    else return;

    const { id: match_id, players, moves, result } = match;
    if (result) quit(`${players[result.winner]?.name ?? "Nobody"} won (${result.reason}).`, 0);
    if (players[moves.length % 2].id === player.id)
      send({ type: "move", match_id, ply: moves.length, move: choose(match) });
  });
}
connect();
