import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

export interface Point {
  x: number;
  y: number;
}

export interface Gestures {
  hover(at: Point | undefined): void;
  tap(at: Point): void;
  drag(from: Point, to: Point): void;
  release(): void;
  pinch(factor: number): void;
}

// A finger wanders a little even in a tap.
const TAP_SLOP_PX = 8;

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);
const pointOf = (event: PointerEvent): Point => ({ x: event.offsetX, y: event.offsetY });

/** Turns a mouse or fingers on an element into taps, drags and pinches. Its children must ignore the pointer. */
export function gestures(handlers: Gestures): Attachment<HTMLElement> {
  return (element) => {
    const held = new Map<number, Point>();
    let moved = false;

    function press(event: PointerEvent): void {
      if (event.button !== 0) return;
      element.setPointerCapture(event.pointerId);
      held.set(event.pointerId, pointOf(event));
      moved = held.size > 1;
    }

    function move(event: PointerEvent): void {
      const [from, to] = [held.get(event.pointerId), pointOf(event)];
      if (!from) return handlers.hover(to);
      moved ||= distance(from, to) > TAP_SLOP_PX;
      if (!moved) return;
      held.set(event.pointerId, to);
      const other = [...held.values()].find((point) => point !== to);
      if (other) handlers.pinch(distance(to, other) / Math.max(1, distance(from, other)));
      else handlers.drag(from, to);
    }

    function lift(event: PointerEvent): void {
      const at = held.get(event.pointerId);
      held.delete(event.pointerId);
      if (at && !moved && event.type === 'pointerup') handlers.tap(at);
      handlers.release();
    }

    // Browsers report a trackpad's pinch as the wheel with Ctrl held.
    function wheel(event: WheelEvent): void {
      if (!event.ctrlKey) return;
      event.preventDefault();
      handlers.pinch(event.deltaY < 0 ? 1.1 : 1 / 1.1);
    }

    const stops = [
      on(element, 'pointerdown', press),
      on(element, 'pointermove', move),
      on(element, 'pointerup', lift),
      on(element, 'pointercancel', lift),
      on(element, 'pointerleave', () => handlers.hover(undefined)),
      on(element, 'wheel', wheel, { passive: false }),
    ];
    return () => stops.forEach((stop) => stop());
  };
}
