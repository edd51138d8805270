package main

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/invopop/jsonschema"

	"github.com/nimhall/nimhall/protocol"
)

type object = map[string]any

// defaulted are the fields that a client may leave out, although the server always writes them.
var defaulted = map[string][]string{"Game": {"variant", "misere"}, "Clock": {"increment_ms"}, "Line": {"moves"}}

// published returns the definitions as others should hold to them: open to the fields of later releases.
func published(src *source) jsonschema.Definitions {
	defs := describe(src).Definitions
	for name, def := range defs {
		def.AdditionalProperties = nil
		def.Required = slices.DeleteFunc(def.Required, func(field string) bool { return slices.Contains(defaulted[name], field) })
	}
	request := defs["Request"]
	for _, withClock := range []*jsonschema.Schema{request, defs["ContestRequest"]} {
		withClock.Properties.Set("clock", orNull(ref("Clock")))
	}
	for _, kind := range src.enums["RequestType"] {
		if needed := (&protocol.Request{Type: protocol.RequestType(kind.(string))}).Missing(); needed != nil {
			when := &jsonschema.Schema{Properties: jsonschema.NewProperties()}
			when.Properties.Set("type", &jsonschema.Schema{Const: kind})
			then := &jsonschema.Schema{Required: needed}
			withSeek := protocol.Request{Type: protocol.RequestType(kind.(string)), SeekID: "given"}
			if withSeek.Missing() == nil && !slices.Contains(needed, "seek_id") { // a seek will do in place of a match
				then = &jsonschema.Schema{AnyOf: []*jsonschema.Schema{then, {Required: []string{"seek_id"}}}}
			}
			request.AllOf = append(request.AllOf, &jsonschema.Schema{If: when, Then: then})
		}
	}
	return defs
}

var reference = regexp.MustCompile(`#/\$defs/(\w+)`)

// reachable returns the definitions that a document needs, with their references moved under a prefix.
func reachable(defs jsonschema.Definitions, document any, prefix string) object {
	needed := object{}
	for pending := []string{encode(document)}; len(pending) > 0; pending = pending[1:] {
		for _, found := range reference.FindAllStringSubmatch(pending[0], -1) {
			if name := found[1]; needed[name] == nil {
				needed[name] = moved(defs[name], prefix)
				pending = append(pending, encode(defs[name]))
			}
		}
	}
	return needed
}

func moved(value any, prefix string) json.RawMessage {
	return json.RawMessage(strings.ReplaceAll(encode(value), "#/$defs/", prefix))
}

func encode(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}

func socketSchema(src *source) object {
	messages := []any{ref("Request"), ref("ServerEvent")}
	return object{
		"$schema":     jsonschema.Version,
		"title":       "Nimhall socket messages",
		"description": "One text frame of /api/v1/ws: a Request from the client, or a ServerEvent. Later releases add fields and types, which a client ignores.",
		"anyOf":       messages,
		"$defs":       reachable(published(src), messages, "#/$defs/"),
	}
}
