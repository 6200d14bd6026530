#pragma once

#include "ui/forms/FormBinder.h"
#include "ui/widgets/controls/CollapsibleSection.h"
#include "ui/workspaces/mechanics/MechanicsController.h"

namespace runegrid::mechanics::inline ui {

/// A column of controls that a Builder creates from the domain and recreates when the domain changes. The
/// controls therefore hold no state and need no undo support. The focus moves to the new control with the
/// same id.
class Form : public QWidget {
    Q_OBJECT

public:
    using Builder = void (*)(Form&);
    using Edit = std::function<void(Domain&)>;
    template <typename T>
    using Setter = std::function<void(Domain&, T)>;

    Form(MechanicsController& controller, Builder builder);

    /// Commits the text being typed in the focused control to the document.
    void commitPendingInput();

    // The members below are for builders. Widgets are appended to the form, or to the current section between
    // beginCollapsible() and endCollapsible().

    MechanicsController& controller() const { return m_controller; }
    const Domain& domain() const { return m_controller.domain(); }

    void addWidget(QWidget* widget);
    /// Adds a row in which the first widget stretches.
    void addRow(std::initializer_list<QWidget*> widgets);
    /// Adds a row of `widgets` after a label: `label`, or the first widget's accessible name if `label` is
    /// empty.
    void addLabeledRow(std::initializer_list<QWidget*> widgets, const QString& label = {});
    void addSection(const QString& title, QWidget* button = nullptr);
    void addHint(const QString& text);
    void addSpacing();

    /// Must be paired with endCollapsible(). At most one section is expanded.
    CollapsibleSection* beginCollapsible(const QString& id, std::optional<int> category = {});
    bool isExpanded(const CollapsibleSection* section) const
    {
        return section->objectName() == m_expandedSectionId;
    }
    void endCollapsible();
    void setExpandedSection(const QString& id) { m_expandedSectionId = id; }

    /// Calls `refresh` now and after every change that does not rebuild the form.
    void addRefreshCallback(const std::function<void()>& refresh);

    // Spin box and line edit changes do not rebuild the form, so their setters must locate their target by
    // index.
    QSpinBox* makeSpinBox(const FieldInfo& field, Range range, int value, const Setter<int>& setter);
    QLineEdit* makeLineEdit(const FieldInfo& field, const std::string& value,
                            const std::function<Result<>(Domain&, const std::string&)>& setter);
    QComboBox* makeComboBox(const FieldInfo& field, const QStringList& choices, int current,
                            const Setter<int>& setter);
    QCheckBox* makeCheckBox(const FieldInfo& field, bool value, const Setter<bool>& setter);
    QToolButton* makeButton(Icon iconId, const FieldInfo& field, const Edit& change);
    QToolButton* makeMenuButton(Icon iconId, const FieldInfo& field,
                                const std::vector<std::pair<FieldInfo, Edit>>& entries);

signals:
    /// A line edit's setter returned an error; `reason` is its message.
    void inputRejected(const QString& reason);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void syncWithDomain();
    void rebuild();
    void applyEdit(const QWidget* control, const QString& undoText, const Edit& change, bool rebuilds,
                   const QString& mergeKey = {});

    MechanicsController& m_controller;
    Builder m_builder;
    QWidget* m_content = nullptr;
    QBoxLayout* m_column = nullptr;
    QBoxLayout* m_targetLayout = nullptr;
    /// Owned by m_content.
    FormBinder<Domain>* m_binder = nullptr;
    /// The domain (without the map content that MapEditor changes) and the level index that the controls
    /// show.
    std::optional<std::pair<Domain, int>> m_displayedState;
    QString m_expandedSectionId;
    bool m_rebuildSuppressed = false;
};

QString toQString(const std::string& text);
/// Returns "<prefix>.<index>", such as "entity.3".
QString makeIndexedId(const QString& prefix, int index);

} // namespace runegrid::mechanics::inline ui
