import { Button } from "kit";
import { useState } from "preact/hooks";
import { CODE_LENGTH, addressOf, tidyCode } from "../net/address";
import { Poster } from "../room/message";

export function Landing() {
  const [typed, setTyped] = useState("");
  const code = tidyCode(typed);
  const submit = (event: Event) => {
    event.preventDefault();
    location.assign(addressOf(code, "PLAYER"));
  };
  return (
    <Poster title="Type the code on the TV">
      <form class="form" onSubmit={submit}>
        <input
          class="code-field"
          aria-label="Room code"
          placeholder="Room code"
          autocomplete="off"
          autocapitalize="characters"
          enterkeyhint="go"
          spellcheck={false}
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
        <Button kind="primary" disabled={code.length !== CODE_LENGTH}>
          Join
        </Button>
      </form>
      <p class="or muted">Is this the big screen?</p>
      <Button icon="tv" onClick={() => location.assign("/tv")}>
        Be the TV
      </Button>
    </Poster>
  );
}
