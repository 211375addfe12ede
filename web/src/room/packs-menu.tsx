// The family's own questions, prompts and words, and their upload.

import { Button } from "kit";
import { useRef, useState } from "preact/hooks";
import type { Visit, VisitProps } from "./visit";

/** In base64, a piece still fits in a message. */
const PIECE_BYTES = 8192;
const MAX_BYTES = 128 * 1024;

async function upload(file: File, send: Visit["send"]) {
  const { name, size } = file;
  // The box refuses a file by its size alone, so a film picked by mistake is never read.
  const bytes = new Uint8Array(size > MAX_BYTES ? new ArrayBuffer(0) : await file.arrayBuffer());
  for (let offset = 0; offset === 0 || offset < bytes.length; offset += PIECE_BYTES) {
    const data = btoa(String.fromCharCode(...bytes.subarray(offset, offset + PIECE_BYTES)));
    send({ type: "upload_pack", name, size, offset, data });
  }
}

export function PacksMenu({ visit: { room, session, send } }: VisitProps) {
  const picker = useRef<HTMLInputElement>(null);
  const { refusal } = session.state;
  const [earlier, setEarlier] = useState(refusal);
  const [unreadable, setUnreadable] = useState(false);
  const onChange = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    setEarlier(refusal);
    setUnreadable(false);
    if (!file) return;
    void upload(file, send)
      .catch(() => setUnreadable(true))
      // Cleared, the same file can be picked again once it is mended.
      .then(() => (input.value = ""));
  };
  return (
    <>
      <p>Add a CSV or text file, and its entries are played first. Its first row is one of:</p>
      <p class="muted">
        question, answer, wrong, wrong, wrong
        <br />
        topic, word, word… (8 to 16 words)
        <br />
        drawing
        <br />
        prompt
      </p>
      {room.packs.map(({ name, holds, uploaded }, n) => (
        <div key={n} class="pack row">
          <div class="grow">
            <b>{name}</b>
            <div class="muted">{uploaded ? holds : `${holds}, kept on the box`}</div>
          </div>
          {uploaded && (
            <Button
              icon="close"
              label={`Remove ${name}`}
              onClick={() => send({ type: "remove_pack", name })}
            />
          )}
        </div>
      ))}
      {refusal !== earlier && <p class="pack-fault">{refusal?.text}</p>}
      {unreadable && (
        <p class="pack-fault" role="alert">
          This browser could not read that file.
        </p>
      )}
      <input ref={picker} type="file" hidden onChange={onChange} />
      <div class="menu">
        <Button kind="primary" icon="plus" onClick={() => picker.current?.click()}>
          Add a file
        </Button>
      </div>
    </>
  );
}
