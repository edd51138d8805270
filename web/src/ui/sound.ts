import { stored } from "../state/stored";

export const soundOn = stored("sound", true);

/** Each sound is a few plucked notes, in hertz. */
const NOTES = {
  move: [330],
  start: [392, 523],
  success: [523, 659, 784],
  failure: [330, 262],
  lowTime: [880, 880],
};
const NOTE_SECONDS = 0.11;
const VOLUME = 0.06;

let audio: AudioContext | undefined;

// Browsers let a page start its audio only while it is being used.
for (const gesture of ["click", "keydown"]) {
  addEventListener(gesture, () => {
    if (soundOn.value) audio ??= new AudioContext();
    // After a call or a locked screen, iOS leaves it "interrupted" and not "suspended".
    if (audio && audio.state !== "running") void audio.resume();
  });
}

export function playSound(name: keyof typeof NOTES): void {
  if (!soundOn.value || !audio) return;
  for (const [place, frequency] of NOTES[name].entries()) {
    const start = audio.currentTime + place * NOTE_SECONDS;
    const end = start + 2 * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const envelope = new GainNode(audio);
    envelope.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(VOLUME / 1000, end);
    tone.connect(envelope).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
