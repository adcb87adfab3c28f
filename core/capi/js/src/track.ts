import { whole } from "./layout.js";
import { Run } from "./run.js";
import * as structs from "./structs.js";

/** y is up, angles are degrees counter-clockwise, and times are seconds from the start of the song. */
export class Track extends Run {
  readonly kind = "track";

  /** An endless track has counts of -1, and makes stars and hits as they are asked for. */
  summary(): structs.TrackSummary {
    const { context, handle } = this;
    return context.result(structs.track, context.c.pb_track_get(context.pointer, handle, context.output));
  }

  star(index: number): structs.Star {
    const { context, handle } = this;
    return context.result(structs.star, context.c.pb_track_star(context.pointer, handle, whole(index), context.output));
  }

  hit(index: number): structs.Hit {
    const { context, handle } = this;
    return context.result(structs.hit, context.c.pb_track_hit(context.pointer, handle, whole(index), context.output));
  }

  /** At any time, whatever the run's own. */
  satellite(time: number): structs.Satellite {
    const { context, handle } = this;
    return context.result(structs.satellite, context.c.pb_track_satellite(context.pointer, handle, time, context.output));
  }

  /** Pass the input event's own time, not the frame's. */
  pressButton(time: number): void {
    const { context, handle } = this;
    context.check(context.c.pb_track_press(context.pointer, handle, time));
  }

  releaseButton(time: number): void {
    const { context, handle } = this;
    context.check(context.c.pb_track_release(context.pointer, handle, time));
  }

  score(): structs.Score {
    const { context, handle } = this;
    return context.result(structs.score, context.c.pb_track_score(context.pointer, handle, context.output));
  }
}
