#include "ui/workspaces/campaign/ShippingActions.h"

#include "ui/actions/ActionRegistry.h"
#include "ui/dialogs/export/ExportPresetsDialog.h"
#include "ui/dialogs/shipping/ArtworkDialog.h"
#include "ui/dialogs/shipping/ChangeReportDialog.h"
#include "ui/dialogs/shipping/LanguagesDialog.h"
#include "ui/workspaces/common/Workspace.h"

#include <QCoreApplication>
#include <QMenu>

namespace runegrid::inline ui {
namespace {

struct ShippingWords {
    Q_DECLARE_TR_FUNCTIONS(ShippingWords)
};

template <typename Dialog>
std::function<void()> makeDialogOpener(Workspace& workspace, Document& document, Navigator& navigator)
{
    return [&] {
        workspace.commitEdits();
        (new Dialog(document, navigator, workspace.window()))->open();
    };
}

} // namespace

void registerShippingActions(Workspace& workspace, Document& document, Navigator& navigator)
{
    markAsFileAction(registerAction(&workspace,
                                    {"exportPresets",
                                     ShippingWords::tr("Export all…"),
                                     {},
                                     {},
                                     ShippingWords::tr("Write the file of every export preset.")},
                                    makeDialogOpener<ExportPresetsDialog>(workspace, document, navigator)));
    QMenu* menu = workspace.menu();
    menu->addSeparator();
    registerAction(menu,
                   {"changeReport",
                    ShippingWords::tr("Change report…"),
                    {},
                    Icon::Flag,
                    ShippingWords::tr("See which levels differ from what you shipped.")},
                   makeDialogOpener<ChangeReportDialog>(workspace, document, navigator));
    registerAction(menu,
                   {"editArtwork",
                    ShippingWords::tr("Runes and colours…"),
                    {},
                    Icon::Star,
                    ShippingWords::tr("Use the game's own runes and board colours.")},
                   makeDialogOpener<ArtworkDialog>(workspace, document, navigator));
    registerAction(menu,
                   {"editLanguages",
                    ShippingWords::tr("Languages…"),
                    {},
                    Icon::Note,
                    ShippingWords::tr("Translate titles, subtitles, tutorials and chapter names.")},
                   makeDialogOpener<LanguagesDialog>(workspace, document, navigator));
}

} // namespace runegrid::inline ui
