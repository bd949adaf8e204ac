/* reports/schemas/certificate.schema.json describes what this writes. */
#include "reports/certificate.h"
#include "runner/base/json.h"

static json_t *clause_to_json(const struct certified_clause *entry) {
    const struct clause_result *clause = entry->clause;
    return json_pack("{ss ss sb ss ss so so* so* so*}", "id", clause->id, "finding", finding_names[entry->finding],
                     "required", entry->required, "level", level_names[clause->level], "status",
                     status_names[clause->status], "rule", json_text(clause->rule), "url", json_text(clause->url),
                     "case", json_text(entry->failure ? entry->failure->id : NULL), "reason", json_text(entry->reason));
}

static json_t *issuer_to_json(const struct issuer *issuer) {
    return json_pack("{so* so* so* so* so*}", "organization", json_text(issuer->organization), "person",
                     json_text(issuer->person), "contact", json_text(issuer->contact), "url", json_text(issuer->url),
                     "note", json_text(issuer->note));
}

static json_t *summary_to_json(const struct certificate *certificate) {
    json_t *json = json_pack("{si si}", "required", certificate->required, "required_met", certificate->required_met);
    for (int finding = 0; finding < FINDING_COUNT; finding++)
        json_object_set_new(json, finding_names[finding], json_integer(certificate->counts[finding]));
    return json;
}

void certificate_write_json(FILE *out, const void *data) {
    const struct certificate *certificate = data;
    const struct report *report = certificate->report;
    const struct profile *profile = certificate->profile;
    json_auto_t *json =
        json_pack("{ss si sb so sb ss ss}", "kind", "tosca-conform certificate", "format", CERTIFICATE_FORMAT,
                  "certified", certificate_is_granted(certificate), "refusals", json_from_names(certificate->refusals),
                  "self_reported", true, "notice", CERTIFICATE_NOTICE, "issued", certificate->issued);
    json_object_set_new(json, "issuer", issuer_to_json(&certificate->issuer));
    json_object_set_new(json, "processor", processor_to_json(&report->processor));
    json_object_set_new(json, "profile",
                        json_pack("{so so so* sb}", "id", json_text(profile->id), "title", json_text(profile->title),
                                  "description", json_text(profile->description), "builtin",
                                  !certificate->own_profile));
    json_object_set_new(json, "runner", json_pack("{so}", "version", json_text(report->runner_version)));
    json_object_set_new(
        json, "catalogue",
        json_pack("{ss sb}", "digest", report->catalogue_digest, "builtin", !certificate->own_catalogue));
    json_object_set_new(json, "report",
                        json_pack("{so ss sb sO}", "file", json_text(certificate->report_name), "digest",
                                  certificate->report_digest, "complete", report->complete, "run", report->run));
    json_object_set_new(json, "reproduce", json_from_names(certificate->commands));
    json_object_set_new(json, "summary", summary_to_json(certificate));
    json_t *clauses = json_array();
    for (guint i = 0; i < profile->clauses->len; i++)
        json_array_append_new(clauses, clause_to_json(&certificate->clauses[i]));
    json_object_set_new(json, "clauses", clauses);
    json_dumpf(json, out, JSON_INDENT(2));
    fputc('\n', out);
}
