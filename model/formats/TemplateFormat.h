#pragma once

#include "model/io/Json.h"
#include "model/io/JsonWriter.h"
#include "model/project/Library.h"

// Serialization of templates and shapes, for template files, project files and the built-in defaults.
namespace runegrid::inline model {

constexpr std::string_view templateFormatName = "runegrid-template";
constexpr int maxTemplateSteps = 64;
/// The maximum absolute value of a prune weight.
constexpr int maxPruneWeight = 100'000;

/// Reads a single-template file, as exported by the Templates workspace and accepted by `--template FILE`.
Result<Template> readTemplateFile(std::string_view bytes);
std::string writeTemplateFile(const Template& clueTemplate);

std::vector<Template> readTemplates(const Json& list);
std::vector<Shape> readShapes(const Json& list);

/// The members "templates", "shapes" and "clueShares" of a project.
Library readLibraryMembers(const Json& object);
void writeLibraryMembers(JsonWriter& json, const Library& library);

} // namespace runegrid::inline model
