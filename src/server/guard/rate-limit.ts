import { performance } from "node:perf_hooks";

/** A token bucket: `limit` at once, refilled evenly over the period. */
export class Allowance {
  private readonly limit: number;
  private readonly periodMs: number;
  private left: number;
  private countedAt = performance.now();

  constructor(limit: number, periodMs: number) {
    this.limit = limit;
    this.periodMs = periodMs;
    this.left = limit;
  }

  get remaining(): number {
    const now = performance.now();
    this.left = Math.min(this.limit, this.left + ((now - this.countedAt) * this.limit) / this.periodMs);
    this.countedAt = now;
    return Math.floor(this.left);
  }

  take(): boolean {
    if (this.remaining < 1) return false;
    this.left--;
    return true;
  }
}

const MINUTE_MS = 60_000;

/** An allowance a minute for each address. */
export class AddressAllowances {
  readonly limit: number;
  private readonly byAddress = new Map<string, Allowance>();
  private sweptAt = performance.now();

  constructor(limit: number) {
    this.limit = limit;
  }

  isSpent(address: string): boolean {
    return this.byAddress.get(address)?.remaining === 0;
  }

  take(address: string): boolean {
    this.sweep();
    const allowance = this.byAddress.get(address) ?? new Allowance(this.limit, MINUTE_MS);
    this.byAddress.set(address, allowance);
    return allowance.take();
  }

  private sweep(): void {
    if (performance.now() - this.sweptAt < MINUTE_MS) return;
    this.sweptAt = performance.now();
    for (const [address, { remaining }] of this.byAddress) if (remaining >= this.limit) this.byAddress.delete(address);
  }
}
