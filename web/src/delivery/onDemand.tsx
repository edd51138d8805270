import type { ComponentProps, FunctionComponent } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type LabelId, t } from "../i18n/messages";
import { connection } from "../net/connection";
import type { Refusal } from "../net/refusal";
import { useRemote } from "../net/useRemote";
import { Button } from "../ui/Button";
import { AwaitingPage, Problem } from "../ui/states";
import { useTitle } from "../ui/useTitle";
import { loadPart } from "./parts";
import { mayReloadUnasked } from "./reload";

/**
 * Makes a page that is downloaded when it is first shown. `name` is that of both the file and the component in it.
 * It must fill the screen: it may reload the tab, which would wipe whatever had been typed beside it.
 */
export function onDemand<Name extends string, Props extends object>(
  name: Name,
  importIt: () => Promise<Record<Name, FunctionComponent<Props>>>,
  title: LabelId,
) {
  let Page: FunctionComponent<Props> | undefined;

  async function load() {
    Page ??= (await loadPart(name, importIt))[name];
  }

  function OnDemand(props: Props) {
    const remote = useRemote(load);
    if (Page) return <Page {...props} />;
    return <Absent title={t(title)} remote={remote} />;
  }
  return Object.assign(OnDemand, { load });
}

function Absent({ title, remote }: Required<ComponentProps<typeof AwaitingPage>>) {
  useTitle(title);
  if (remote.refusal?.transient === false) return <NeedsReload title={title} refusal={remote.refusal} />;
  return <AwaitingPage title={title} remote={remote} />;
}

function NeedsReload({ title, refusal }: { title: string; refusal: Refusal }) {
  useLayoutEffect(() => {
    if (refusal.code === "outdated" && mayReloadUnasked()) location.reload();
  }, []);

  return (
    <div class="narrow centered">
      <h1>{title}</h1>
      <Problem refusal={refusal} />
      <Button tone="primary" unavailable={connection.state.value === "lost"} onClick={() => location.reload()}>
        {t("delivery.reload")}
      </Button>
    </div>
  );
}
