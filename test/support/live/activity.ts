import { ActivityFrame } from "../../../src/playground/discord/activity-frame.ts";
import type { ActingUser } from "../../../src/playground/discord/actor.ts";
import type { StandIn } from "../../../src/playground/discord/index.ts";
import { botUser } from "../../../src/playground/discord/world.ts";

/** What the SDK does in Discord's frame, up to getting a code. */
export function launchActivity(standIn: StandIn, actor: ActingUser) {
  const frame = new ActivityFrame(standIn, actor);
  frame.receive([
    0,
    { v: 1, client_id: botUser.id, frame_id: new URLSearchParams(frame.query).get("frame_id") },
  ]);
  const args = { client_id: botUser.id, response_type: "code", scope: ["identify"] };
  const { code } = frame.receive([1, { cmd: "AUTHORIZE", nonce: "1", args }])[1].data;
  return { frame, code, instanceId: frame.instanceId };
}
