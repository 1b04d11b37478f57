// Sounds the pitches that the firmware puts on the buzzer's pin.

const VOLUME = 0.04;
let audio, oscillator, gain;
let lastChange = 0;

// Browsers allow sound only after a gesture, so each press calls this.
export function allowSound() {
  if (!audio && window.AudioContext) {
    audio = new AudioContext();
    oscillator = new OscillatorNode(audio, { type: "square" });
    gain = new GainNode(audio, { gain: 0 });
    oscillator.connect(gain).connect(audio.destination);
    oscillator.start();
  }
  audio?.resume();
}

export function setTone(hertz, inMs = 0) {
  if (!audio) return;
  lastChange = Math.max(lastChange, audio.currentTime + inMs / 1000);
  if (hertz) oscillator.frequency.setValueAtTime(hertz, lastChange);
  gain.gain.setTargetAtTime(hertz ? VOLUME : 0, lastChange, 0.001);
}
