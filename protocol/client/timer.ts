import type { Clock } from './types.ts';

/** A timeout that each `set` replaces. Putting it off is cheap, as some are put off by every update. */
export class Timer {
  private wake?: () => void;
  private dueAt = 0;
  /** The clock's own timeout, which may end before `dueAt`. */
  private cancel?: () => void;
  private endsAt = 0;

  constructor(private readonly clock: Clock) {}

  set(delayMs: number, wake: () => void): void {
    this.wake = wake;
    this.dueAt = this.clock.now() + delayMs;
    if (!this.cancel || this.dueAt < this.endsAt) this.wait(delayMs);
  }

  /** Like `clear`, for a timer that will soon be set again. The clock's timeout runs on. */
  mute(): void {
    this.wake = undefined;
  }

  clear(): void {
    this.cancel?.();
    this.cancel = this.wake = undefined;
  }

  private wait(delayMs: number): void {
    this.cancel?.();
    this.endsAt = this.dueAt;
    this.cancel = this.clock.after(delayMs, () => this.ring());
  }

  private ring(): void {
    const { wake } = this;
    this.cancel = undefined;
    const leftMs = this.dueAt > this.endsAt ? this.dueAt - this.clock.now() : 0;
    if (wake && leftMs > 0) return this.wait(Math.ceil(leftMs));
    this.wake = undefined;
    wake?.();
  }
}
