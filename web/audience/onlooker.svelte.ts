import { SUSPENSE_MS } from '../../server/engine/public/moment.ts';
import type { AudienceScreen, PollResult, Vote } from '../../server/engine/public/poll.ts';
import { api, type ApiError } from '../shell/api.ts';
import { noteSent } from '../shell/double-taps.ts';
import { kept, type Kept } from '../shell/kept.ts';
import { RejoiningSocket } from '../shell/socket.ts';

interface Score {
  right: number;
  asked: number;
  run: number;
}

/** What outlasts a reload. */
interface Visit {
  token: string;
  score: Score;
  picked?: Vote;
  /** The key of the latest poll that is in the score. */
  scored?: string;
}

const NO_SCORE: Score = { right: 0, asked: 0, run: 0 };
const RETRY_MS = 3000;

/** One person in a station's audience. */
export class Onlooker {
  screen = $state.raw<AudienceScreen>();
  /** Whether the latest poll's verdict is due. It is held back in step with the display. */
  revealed = $state(true);
  problem = $state('');
  #visit = $state.raw<Visit | null>(null);
  readonly picked = $derived(this.#visit?.picked);
  readonly score = $derived(this.#visit?.score ?? NO_SCORE);
  readonly #kept: Kept<Visit>;
  readonly #path: string;
  #socket: RejoiningSocket<AudienceScreen> | undefined;

  constructor(station: string) {
    this.#path = `stations/${station}/audience`;
    this.#kept = kept(`audience.${station}`);
    void this.#join();
  }

  vote(choice: number): void {
    noteSent();
    this.#remember({ picked: { key: this.screen!.poll!.key, choice } });
    this.#sendVote();
  }

  /** The code changes with each game, so somebody who is in the audience already shows their token too. */
  async #join(): Promise<void> {
    const [given, known] = [location.hash.slice(1), this.#kept.read()];
    const proof = given.startsWith('pass=') ? { code: '', pass: given.slice('pass='.length) } : { code: given };
    try {
      const { token } = await api<{ token: string }>(this.#path, { key: '', body: { ...proof, token: known?.token } });
      this.#visit = known?.token === token ? known : { token, score: NO_SCORE };
      this.#remember({});
      this.problem = '';
      this.#listen(token);
    } catch (error) {
      const { status, message } = error as ApiError;
      if (status === 0 && this.screen) return this.#listen(known!.token);
      this.problem = message;
      if (status === 0 || status === 409) setTimeout(() => void this.#join(), RETRY_MS);
    }
  }

  #listen(token: string): void {
    this.#socket = new RejoiningSocket({
      path: () => `${this.#path}/live`,
      key: token,
      onmessage: (screen) => this.#show(screen),
      onopen: () => this.#sendVote(),
      // A browser never says why a socket failed, so ask to join again, which does.
      ondrop: () => {
        this.#socket?.close();
        setTimeout(() => void this.#join(), RETRY_MS * Math.random());
      },
    });
  }

  #show(screen: AudienceScreen): void {
    const { last } = screen;
    const isFresh = last && last.key !== this.screen?.last?.key;
    this.screen = screen;
    if (!isFresh) return;
    this.revealed = false;
    setTimeout(() => {
      this.revealed = true;
      this.#count(last);
    }, SUSPENSE_MS);
  }

  #count({ key, right }: PollResult): void {
    const { picked, scored, score } = this.#visit!;
    if (picked?.key !== key || scored === key || right === undefined) return;
    const point = Number(picked.choice === right);
    const run = point && score.run + 1;
    this.#remember({ scored: key, score: { right: score.right + point, asked: score.asked + 1, run } });
  }

  #sendVote(): void {
    if (this.picked) this.#socket?.send(this.picked);
  }

  #remember(change: Partial<Visit>): void {
    this.#kept.keep((this.#visit = { ...this.#visit!, ...change }));
  }
}
