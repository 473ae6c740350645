import { type BrowserContext, expect } from '@playwright/test';

/** The browser's own words for a request that a test has cut, withheld or denied. */
const FAILED_CONNECTION =
  /^Failed to load resource|^WebSocket connection|^A bad HTTP response code|Permission was denied for this request/;

/** Collects what pages throw, and what they log as errors: Vue catches what a component throws and logs it. */
export class PageErrors {
  readonly logged: string[] = [];
  private readonly thrown: Error[] = [];

  watch(context: BrowserContext): void {
    context.on('weberror', (event) => this.thrown.push(event.error()));
    context.on('console', (message) => message.type() === 'error' && this.logged.push(message.text()));
  }

  expectNone(): void {
    expect(this.thrown).toEqual([]);
    expect(this.logged.filter((text) => !FAILED_CONNECTION.test(text))).toEqual([]);
  }
}
