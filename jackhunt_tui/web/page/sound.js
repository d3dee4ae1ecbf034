/** The call to a turn: a chime, unless the player has switched it off, and a buzz where the phone has one. */

import { recall, remember } from "./memory.js";

const NOTES = [784, 1175];
const SECONDS_APART = 0.11;
const SECONDS_TO_FADE = 0.35;
/** @type {AudioContext | null} */
let audio = null;
let isOn = recall().hasSound;

// A browser allows sound only after a tap, and an iPhone takes that back at every sleep.
addEventListener("click", () => isOn && wakeAudio());

function wakeAudio() {
  audio ??= "AudioContext" in window ? new AudioContext() : null;
  if (audio && audio.state !== "running") audio.resume().catch(() => {});
}

export function hasSound() {
  return isOn;
}

export function switchSound() {
  isOn = !isOn;
  remember({ hasSound: isOn });
  if (isOn) wakeAudio();
  if (isOn) chime();
}

export function callPlayer() {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([60, 60, 60]);
  // A context that is asleep would keep the notes, and play them at the next tap.
  if (isOn && audio?.state === "running") chime();
}

function chime() {
  if (!audio) return;
  for (const [place, frequency] of NOTES.entries()) {
    const start = audio.currentTime + place * SECONDS_APART;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.25, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, start + SECONDS_TO_FADE);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + SECONDS_TO_FADE);
  }
}
