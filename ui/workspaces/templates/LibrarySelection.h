#pragma once

#include "model/project/LibraryEdits.h"
#include "ui/document/Document.h"

#include <functional>

namespace runegrid::inline ui {

/// The selected template or shape, the trial recipe that it is evaluated in, and its baseline version from
/// before the user's edits. The selection tracks its item through renames, deletions and undo.
class LibrarySelection : public QObject {
    Q_OBJECT

public:
    LibrarySelection(Document& document, QObject* parent);

    Document& document() const { return m_document; }
    const Library& library() const { return *m_document.project().library; }
    /// False between a library change and the emission of changed().
    bool isUpToDate() const { return m_previousLibrary == m_document.project().library; }

    LibraryKind kind() const { return m_kind; }
    /// Returns nullopt only if the library has no item of kind().
    std::optional<LibraryItem> item() const;
    void select(const LibraryItem& item);
    void selectKind(LibraryKind kind);

    /// The recipe that uses the selected template and shape.
    const Recipe& trialRecipe() const { return m_trialRecipe; }
    void editTrialRecipe(const std::function<void(Recipe&)>& change);
    const Template& currentTemplate() const;
    const Shape& currentShape() const;

    /// Returns the library with the item and the clue shares as they were at first selection or the last
    /// resetBaseline().
    Library getBaselineLibrary() const;
    void resetBaseline();

    // Each call is one undo step, or is merged into the previous step if it has the same `mergeKey`.
    void editLibrary(const QString& undoText, const std::function<void(Library&)>& change,
                     const QString& mergeKey = {});
    void editTemplate(const QString& undoText, const std::function<void(Template&)>& change,
                      const QString& mergeKey = {});
    /// Also updates the name in the draft.
    Result<> renameSelectedItem(const std::string& name);
    void removeSelectedItem(const std::string& replacement);

    /// Asks the editor to commit a name that is being typed to the document.
    void commitPendingInput() { emit commitRequested(); }

signals:
    void commitRequested();
    /// The selected item, the trial recipe, the library or the baseline changed.
    void changed();

private:
    struct Baseline {
        Immutable<Library> library;
        int index = 0;
    };

    std::string& getTrialItemName(LibraryKind kind);
    void onLibraryChanged();
    void notifyChanged();

    Document& m_document;
    LibraryKind m_kind = LibraryKind::Template;
    Recipe m_trialRecipe;
    /// The campaign's rules when they were last copied to the trial recipe.
    Rules m_campaignRules = Rules::Latin;
    /// The signature that was last copied to the trial recipe's patterns.
    std::vector<Technique> m_trialSignature;
    /// The library before the latest change, used to distinguish a rename from a deletion.
    Immutable<Library> m_previousLibrary;
    std::map<std::pair<LibraryKind, std::string>, Baseline> m_baselines;
};

} // namespace runegrid::inline ui
