// Sound cues, synthesised on the spot.

import { recall, remember } from "./storage";

/** Each note is its pitch in hertz, then its start and its length in seconds. */
// prettier-ignore
const CUES = {
  turn: [[659, 0, 0.25], [988, 0.11, 0.45]],
  move: [[196, 0, 0.07]],
  hurry: [[880, 0, 0.1], [880, 0.16, 0.1], [880, 0.32, 0.1]],
  talk: [[1175, 0, 0.12]],
  win: [[523, 0, 0.3], [659, 0.12, 0.3], [784, 0.24, 0.3], [1047, 0.36, 0.8]],
  end: [[523, 0, 0.3], [392, 0.16, 0.6]],
} as const;
const VOLUME = 0.14;

let audio: AudioContext | undefined;

class Sound {
  on = $state(recall("muted") === null);

  toggle = () => {
    this.on = !this.on;
    remember("muted", this.on ? null : "yes");
    unlockSound();
    this.play("turn");
  };

  play(cue: keyof typeof CUES) {
    if (!this.on || !audio) return;
    for (const [frequency, delay, length] of CUES[cue]) {
      const start = audio.currentTime + delay;
      const note = new OscillatorNode(audio, { type: "triangle", frequency });
      const envelope = new GainNode(audio, { gain: 0 });
      envelope.gain.setValueAtTime(0, start);
      envelope.gain.linearRampToValueAtTime(VOLUME, start + 0.01);
      envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
      note.connect(envelope).connect(audio.destination);
      note.start(start);
      note.stop(start + length);
    }
  }
}

export const sound = new Sound();

/** Browsers let a page start its audio only during a tap or a key press. */
export function unlockSound() {
  if (!sound.on || !("AudioContext" in window)) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => undefined);
}
