// Asking Python every so often whether it is there. The same message has it look for other programs' changes.

const SILENT_MILLISECONDS = 3000;
const GIVE_UP_MILLISECONDS = 8000;

export interface Pulse {
  /** Milliseconds between pings just now, or Infinity for none. */
  interval(): number;
  /** `lost` says that an earlier ping went unanswered. */
  ping(number: number, lost: boolean): void;
  silent(): void;
  /** Python has answered a ping that was sent at this time. */
  alive(sent: number): void;
  gaveUp?(): void;
}

export class Heartbeat {
  private number = Math.floor(Math.random() * 2 ** 30);
  private sent: number;
  private owed = false;
  private lost = false;

  constructor(private pulse: Pulse, private now = Date.now) {
    this.sent = now();
  }

  /** Call it a few times a second. */
  tick() {
    const age = this.now() - this.sent;
    if (this.owed && age > SILENT_MILLISECONDS) this.pulse.silent();
    if (this.owed && age > GIVE_UP_MILLISECONDS) {
      this.owed = false;
      this.lost = true;
      this.pulse.gaveUp?.();
    }
    if (this.owed || age < this.pulse.interval()) return;
    this.owed = true;
    this.sent = this.now();
    this.number += 1;
    this.pulse.ping(this.number, this.lost);
  }

  pong(number: number) {
    if (number !== this.number || !this.owed) return;
    this.owed = false;
    this.lost = false;
    this.pulse.alive(this.sent);
  }

  /** Start afresh, as on a new connection. */
  reset() {
    this.owed = false;
    this.sent = this.now();
  }
}
