import { type BrowserContext, expect } from '@playwright/test';

const FAILED_CONNECTION = /^(Failed to load resource|WebSocket connection)/;

/** Collects what pages throw, and what they log as errors: Vue catches what a component throws and logs it. */
export class PageErrors {
  readonly logged: string[] = [];
  private readonly thrown: Error[] = [];

  watch(context: BrowserContext): void {
    context.on('weberror', (event) => this.thrown.push(event.error()));
    context.on('console', (message) => message.type() === 'error' && this.logged.push(message.text()));
  }

  /** `provoked` are further messages that the test has asked for. */
  expectNone(...provoked: RegExp[]): void {
    const excused = [FAILED_CONNECTION, ...provoked];
    expect(this.thrown).toEqual([]);
    expect(this.logged.filter((text) => !excused.some((pattern) => pattern.test(text)))).toEqual([]);
  }
}
