#include "ui/workspaces/templates/LibrarySelection.h"

#include "model/project/DraftEdits.h"
#include "model/puzzle/TechniqueList.h"

#include <utility>

namespace runegrid::inline ui {
namespace {

void redirectDraft(Draft& draft, const LibraryItem& item, const std::string& name)
{
    replaceItemReference(draft.recipe, item, name);
    if (draft.level)
        replaceItemReference(draft.level->recipe, item, name);
}

template <typename Item>
const Item& getValueOrDefault(const Result<const Item*>& found)
{
    static const Item blank;
    return found ? **found : blank;
}

} // namespace

LibrarySelection::LibrarySelection(Document& document, QObject* parent)
    : QObject(parent), m_document(document), m_previousLibrary(document.project().library)
{
    // D4 is large enough to distinguish templates, and it has non-commuting pairs.
    m_trialRecipe.group = "D4";
    m_trialRecipe.rules = m_campaignRules = document.project().campaign.rules;
    if (const Draft draft = resolveDraft(document.draft(), document.project());
        library().findTemplate(draft.recipe.templateName))
        m_trialRecipe.templateName = draft.recipe.templateName;
    onLibraryChanged();
    connect(&document, &Document::projectChanged, this, [this] {
        if (const Rules rules = m_document.project().campaign.rules;
            std::exchange(m_campaignRules, rules) != rules) {
            m_trialRecipe.rules = rules;
            if (isUpToDate())
                notifyChanged();
        }
    });
    connect(&document, &Document::libraryChanged, this, &LibrarySelection::onLibraryChanged);
    connect(&document, &Document::replaced, this, [this] {
        m_baselines.clear();
        notifyChanged();
    });
}

std::optional<LibraryItem> LibrarySelection::item() const
{
    const LibraryItem candidate{m_kind, m_kind == LibraryKind::Template ? m_trialRecipe.templateName
                                                                        : m_trialRecipe.shape};
    return findItemIndex(library(), candidate) ? std::optional(candidate) : std::nullopt;
}

void LibrarySelection::select(const LibraryItem& item)
{
    if (const std::optional<int> index = findItemIndex(library(), item)) {
        m_kind = item.kind;
        getTrialItemName(m_kind) = getItemNames(library(), m_kind)[*index];
        notifyChanged();
    }
}

void LibrarySelection::selectKind(LibraryKind kind)
{
    commitPendingInput();
    m_kind = kind;
    // Select a non-blank shape for shape editing, and the blank shape for evaluating a template.
    const std::vector<std::string> shapes = getItemNames(library(), LibraryKind::Shape);
    for (const std::string& name : shapes) {
        if (isBlankShape({LibraryKind::Shape, name}) == (kind == LibraryKind::Template)) {
            m_trialRecipe.shape = name;
            break;
        }
    }
    notifyChanged();
}

void LibrarySelection::editTrialRecipe(const std::function<void(Recipe&)>& change)
{
    commitPendingInput();
    change(m_trialRecipe);
    notifyChanged();
}

const Template& LibrarySelection::currentTemplate() const
{
    return getValueOrDefault(library().findTemplate(m_trialRecipe.templateName));
}

const Shape& LibrarySelection::currentShape() const
{
    return getValueOrDefault(library().findShape(m_trialRecipe.shape));
}

Library LibrarySelection::getBaselineLibrary() const
{
    Library baselineLibrary = library();
    const std::optional<LibraryItem> selectedItem = item();
    if (!selectedItem)
        return baselineLibrary;
    const Baseline& baseline = m_baselines.at({m_kind, selectedItem->name});
    const int index = *findItemIndex(baselineLibrary, *selectedItem);
    if (m_kind == LibraryKind::Shape) {
        baselineLibrary.shapes[index].stencil = baseline.library->shapes[baseline.index].stencil;
    } else {
        Template old = baseline.library->templates[baseline.index];
        old.name = selectedItem->name;
        old.description = baselineLibrary.templates[index].description;
        baselineLibrary.templates[index] = std::move(old);
        // Other groups' shares do not affect the trial, and reverting must not change them.
        baselineLibrary.shares.erase(m_trialRecipe.group);
        if (const auto shares = baseline.library->shares.find(m_trialRecipe.group);
            shares != baseline.library->shares.end())
            baselineLibrary.shares.insert(*shares);
    }
    return baselineLibrary;
}

void LibrarySelection::resetBaseline()
{
    m_baselines.erase({m_kind, getTrialItemName(m_kind)});
    notifyChanged();
}

void LibrarySelection::editLibrary(const QString& undoText, const std::function<void(Library&)>& change,
                                   const QString& mergeKey)
{
    m_document.editProject(
        undoText, [&](Project& project) { project.library = project.library.withEdit(change); }, mergeKey);
}

void LibrarySelection::editTemplate(const QString& undoText, const std::function<void(Template&)>& change,
                                    const QString& mergeKey)
{
    if (const std::optional<int> index =
            findItemIndex(library(), {LibraryKind::Template, m_trialRecipe.templateName}))
        editLibrary(
            undoText, [&](Library& edited) { change(edited.templates[*index]); },
            mergeKey.isEmpty() ? mergeKey : mergeKey + '/' + QString::number(*index));
}

Result<> LibrarySelection::renameSelectedItem(const std::string& name)
{
    const LibraryItem old{m_kind, getTrialItemName(m_kind)};
    Project project = m_document.project();
    if (Result<> renamed = renameItem(project, old, name); !renamed)
        return renamed;
    m_document.edit(m_kind == LibraryKind::Template ? tr("Rename template") : tr("Rename shape"),
                    [&](ProjectState& state) {
                        state.project = std::move(project);
                        redirectDraft(state.draft, old, name);
                    });
    return {};
}

void LibrarySelection::removeSelectedItem(const std::string& replacement)
{
    const LibraryItem old{m_kind, getTrialItemName(m_kind)};
    m_document.edit(m_kind == LibraryKind::Template ? tr("Delete template") : tr("Delete shape"),
                    [&](ProjectState& state) {
                        state.project = state.project.withEdit(
                            [&](Project& project) { deleteItem(project, old, replacement); });
                        if (state.draft.level && usesItem(state.draft.level->recipe, old))
                            state.draft.origin = Origin::Handmade;
                        redirectDraft(state.draft, old, replacement);
                    });
}

std::string& LibrarySelection::getTrialItemName(LibraryKind kind)
{
    return kind == LibraryKind::Template ? m_trialRecipe.templateName : m_trialRecipe.shape;
}

void LibrarySelection::onLibraryChanged()
{
    for (const LibraryKind kind : {LibraryKind::Template, LibraryKind::Shape}) {
        std::string& name = getTrialItemName(kind);
        const std::string successor = findSuccessorName({kind, name}, *m_previousLibrary, library());
        auto baseline =
            successor == name ? decltype(m_baselines)::node_type() : m_baselines.extract({kind, name});
        if (baseline &&
            getItemNames(*m_previousLibrary, kind).size() == getItemNames(library(), kind).size()) {
            baseline.key().second = successor;
            m_baselines.insert(std::move(baseline));
        }
        name = successor;
    }
    m_previousLibrary = m_document.project().library;
    notifyChanged();
}

void LibrarySelection::notifyChanged()
{
    if (const std::vector<Technique>& signature = currentTemplate().signature;
        signature != m_trialSignature) {
        m_trialSignature = signature;
        m_trialRecipe.patterns = makeTechniqueSet(signature);
    }
    if (const std::optional<LibraryItem> selectedItem = item())
        m_baselines.try_emplace(
            {m_kind, selectedItem->name},
            Baseline{m_document.project().library, *findItemIndex(library(), *selectedItem)});
    emit changed();
}

} // namespace runegrid::inline ui
