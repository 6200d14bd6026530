#pragma once

namespace runegrid::inline ui {

class Document;
class Navigator;
class Workspace;

/// Registers the actions that open the dialogs for export presets, the change report, artwork and languages.
void registerShippingActions(Workspace& workspace, Document& document, Navigator& navigator);

} // namespace runegrid::inline ui
