#pragma once

#include "model/project/Project.h"

#include <optional>

class QObject;

namespace runegrid::inline ui {

class Document;
class Navigator;

/// Exports the fair levels around `startLevel` as a playable page in the cache directory, and opens it in the
/// default browser at that level. `startLevel` replaces the project's level of its number or ID, so it may be
/// a draft. Without it, the page has the first levels and opens at its list. The export is cancelled with
/// `owner`.
void playInBrowser(const Document& document, Navigator& navigator,
                   const std::optional<NumberedLevel>& startLevel, QObject& owner);

} // namespace runegrid::inline ui
