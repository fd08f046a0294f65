// A tool's use of a client generated from the OpenAPI document. It must compile with `--strict`, and with no cast.
import createClient from "openapi-fetch";
import type { paths } from "./api.js";

function body<T>({ data, error }: { data?: T; error?: unknown }): T {
  if (data === undefined) throw new Error(JSON.stringify(error));
  return data;
}

export async function main(baseUrl: string, token: string) {
  const api = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });
  const query = { project: ["acme"], target: ["acme@1.9"], date: "2025-09-01" };
  const acme = { path: { project: "acme" } };

  const table = body(await api.GET("/v1/renames", { params: { query } }));
  const digest = body(await api.GET("/v1/deadlines", { params: { query: { ...query, within: "90d" } } }));
  const check = body(await api.POST("/v1/check", { params: { query }, body: { keys: ["beta.acme.test/tier", "a b"] } }));
  const manifest = "kind: Pod\nspec:\n  nodeSelector:\n    beta.acme.test/tier: gold\n";
  const scan = body(await api.POST("/v1/scan", { body: manifest, bodySerializer: (text) => text }));
  const span = { ...acme, query: { from: "1.9", to: "1.12" } };
  const upgrade = body(await api.GET("/v1/projects/{project}/upgrade", { params: span }));

  const rack = { kind: "label", key: "acme.test/rack" };
  const transitions = "/v1/projects/{project}/transitions";
  const written = body(await api.POST(transitions, { params: acme, body: { ...rack, to: "deprecated", at: "1.11" } }));
  const refused = await api.POST(transitions, { params: acme, body: { ...rack, to: "removed", at: "1.12" } });
  const history = body(await api.GET("/v1/revisions", { params: { query: { since: written.revision - 1 } } }));
  const { before, after } = history.revisions[0].changes[0];

  // @ts-expect-error A field that the API does not have must not compile.
  table.renames[0].misspelt;
  return {
    rename: [table.targets.acme, table.renames[0].to, table.renames[0].grace?.until_release],
    deadline: digest.deadlines.find((it) => it.event === "removal_planned")?.replacements[0].key,
    check: [check.passed, check.findings[0].status, check.malformed?.[0].index],
    scan: scan.findings[0].line,
    removed: upgrade.removed.map((it) => it.key),
    change: before && after && "key" in before && "key" in after ? [before.stage, after.deprecated] : null,
    refused: refused.error?.violations?.[0].rule,
  };
}
