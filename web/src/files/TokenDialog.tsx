import { useState } from "react";
import { Problem } from "../api/problem";
import { giveToken, tokenNeed } from "../api/http/token";
import { useStore } from "../state/store";
import { Dialog } from "../ui/Dialog";
import { TextField } from "../ui/fields";

export function TokenDialog() {
  const need = useStore(tokenNeed);
  const [token, setToken] = useState("");
  if (need === "none") return null;
  // A header cannot carry other characters, so such a token is wrong without being sent.
  const isSendable = /^[ -~]*$/.test(token);
  const isWrong = need === "wrong" || !isSendable;
  return (
    <Dialog
      title="This server needs a token"
      onSubmit={() => isSendable && giveToken(token.trim())}
    >
      <TextField
        label="Token"
        type="password"
        hint="Whoever started the server has it."
        value={token}
        onChange={setToken}
        problem={isWrong ? new Problem("that is not the server's token") : undefined}
      />
      <div className="row">
        <button className="primary">Continue</button>
      </div>
    </Dialog>
  );
}
