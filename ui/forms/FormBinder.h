#pragma once

#include "ui/style/Controls.h"
#include "ui/widgets/controls/EnumCombo.h"
#include "ui/widgets/controls/SeedField.h"
#include "ui/widgets/groups/GroupPicker.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

#include <functional>

namespace runegrid::inline ui {

class DocumentBase;

struct FieldInfo {
    /// The object name, and the merge key of consecutive edits.
    QString id;
    /// The accessible name.
    QString name;
    /// The tooltip. Like the members below, it defaults to `name`.
    QString explanation = {};
    QString undoText = {};
    QString label = {};
};

void applyFieldInfo(QWidget* control, const FieldInfo& field);
/// Returns a spin box that emits a typed value only when it is complete.
QSpinBox* makeSpinBox(int minimum, int maximum);
QComboBox* makeComboBox(const QStringList& choices);

/// The part of FormBinder that does not depend on the model type.
class FormBinderBase : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Calls `callback` in every refresh(), in registration order with the fields.
    void addRefreshCallback(std::function<void()> callback);
    /// Copies the model to the controls. Signals that the controls emit meanwhile cause no edit.
    void refresh();
    /// Ends the merge sequence of `document` on editingFinished().
    void connectEndMerge(DocumentBase& document);

    /// Sets the layout to which addField() appends.
    void setLayout(QFormLayout* layout) { m_layout = layout; }
    /// Appends a heading and a form layout to `column`, and passes that layout to setLayout().
    QFormLayout* addSection(QBoxLayout& column, const QString& title);

signals:
    /// A sequence of typing, stepping or dragging ended.
    void editingFinished();
    /// A control refused its input; `reason` is the error message.
    void rejected(const QString& reason);

protected:
    void addRow(QWidget* control, const FieldInfo& field);
    bool isRefreshing() const { return m_isRefreshing; }

private:
    std::vector<std::function<void()>> m_refreshCallbacks;
    QFormLayout* m_layout = nullptr;
    bool m_isRefreshing = false;
};

/// Binds controls to the fields of a Model value. A field is a member pointer, a function that returns a
/// reference to the member, or a getter and a setter:
///
///     auto* form = new FormBinder<Campaign>(this, getCampaign, editCampaign);
///     form->addSection(*column, tr("Campaign"));
///     form->addField(new EnumCombo<Rules>, {"rules", tr("Rules"), tr("What players see")},
///     &Campaign::rules); form->addField(makeSpinBox(0, 100), {"firstPhase", tr("First phase")},
///                    [](const Campaign& campaign) { return campaign.phaseThresholds[0] / 10; },
///                    [](Campaign& campaign, int percent) { campaign.phaseThresholds[0] = percent * 10; });
///     form->connectEndMerge(document);
///     connect(&document, &Document::projectChanged, form, &FormBinderBase::refresh);
///     form->refresh();
///
/// It supports check boxes, spin boxes, combo boxes (by index), EnumCombo, GroupPicker, SeedField, and any
/// widget with setValue(value) and a signal valueEdited(value).
template <typename Model>
class FormBinder : public FormBinderBase {
public:
    using Edit = std::function<void(Model&)>;
    /// Applies `edit` to the model as one undo step. `mergeKey` is empty unless the control is continuous.
    using Commit = std::function<void(const QString& undoText, const Edit& edit, const QString& mergeKey)>;

    FormBinder(QObject* parent, std::function<const Model&()> getModel, Commit commit)
        : FormBinderBase(parent), m_getModel(std::move(getModel)), m_commit(std::move(commit))
    {
    }

    /// Calls bindField() and appends a labeled row.
    template <typename Control, typename... Accessors>
    Control* addField(Control* control, const FieldInfo& field, const Accessors&... accessors)
    {
        addRow(bindField(control, field, accessors...), field);
        return control;
    }

    template <typename Control, typename Accessor>
    Control* bindField(Control* control, const FieldInfo& field, const Accessor& accessor)
    {
        using Value = std::remove_reference_t<std::invoke_result_t<Accessor, Model&>>;
        return bindField(control, field, accessor, [accessor](Model& model, const Value& value) {
            std::invoke(accessor, model) = value;
        });
    }

    template <typename Control, typename Getter, typename Setter>
    Control* bindField(Control* control, const FieldInfo& field, const Getter& getter, const Setter& setter)
    {
        addRefreshCallback(
            [this, control, getter] { showValue(*control, std::invoke(getter, m_getModel())); });
        return bindSetter(control, field, setter);
    }

    /// Binds a control that refresh() does not update. The setter of a button takes only the model.
    template <typename Control, typename Setter>
    Control* bindSetter(Control* control, const FieldInfo& field, const Setter& setter)
    {
        if constexpr (requires { &Control::setDescription; })
            control->setDescription(field.id, field.name, field.explanation);
        else
            applyFieldInfo(control, field);
        constexpr bool isContinuous =
            !isA<Control, QComboBox> && !isA<Control, QAbstractButton> && !isA<Control, QLineEdit>;
        if constexpr (isContinuous && requires { &Control::editingFinished; })
            connect(control, &Control::editingFinished, this, &FormBinderBase::editingFinished);
        if constexpr (requires { &Control::rejected; })
            connect(control, &Control::rejected, this, &FormBinderBase::rejected);

        const auto commitValue = [this, field, setter](const auto&... value) {
            if (!isRefreshing())
                m_commit(
                    field.undoText.isEmpty() ? field.name : field.undoText,
                    [&](Model& model) { setter(model, value...); }, isContinuous ? field.id : QString());
        };
        if constexpr (isA<Control, QCheckBox>)
            connectValue(control, &QCheckBox::clicked, commitValue);
        else if constexpr (isA<Control, QAbstractButton>)
            connect(control, &Control::clicked, this, [commitValue] { commitValue(); });
        else if constexpr (isA<Control, QAbstractSpinBox>)
            connectValue(control, &Control::valueChanged, commitValue);
        else if constexpr (isA<Control, SeedField>)
            connectValue(control, &SeedField::seedEdited, commitValue);
        else if constexpr (isA<Control, GroupPicker>)
            connectValue(control, &GroupPicker::groupChosen, commitValue);
        else if constexpr (requires { control->optionalValue(); })
            connect(control, &QComboBox::activated, this, [control, commitValue] {
                if constexpr (std::is_invocable_v<Setter, Model&, decltype(control->optionalValue())>)
                    commitValue(control->optionalValue());
                else
                    commitValue(control->value());
            });
        else if constexpr (requires { &Control::valueEdited; })
            connectValue(control, &Control::valueEdited, commitValue);
        else
            connectValue(control, &QComboBox::activated, commitValue);
        return control;
    }

private:
    template <typename Control, typename Base>
    static constexpr bool isA = std::is_base_of_v<Base, Control>;

    template <typename Control, typename Sender, typename Value, typename Slot>
    void connectValue(Control* control, void (Sender::*signal)(Value), const Slot& slot)
    {
        connect(control, signal, this, [slot](Value value) { slot(value); });
    }

    template <typename Control, typename Value>
    static void showValue(Control& control, const Value& value)
    {
        // Setting an unchanged value would replace the text being typed.
        if constexpr (isA<Control, QAbstractSpinBox>) {
            if (control.value() != value)
                control.setValue(value);
        } else if constexpr (isA<Control, SeedField>) {
            if (control.seed() != value)
                control.setSeed(value);
        } else if constexpr (isA<Control, QCheckBox>) {
            control.setChecked(value);
        } else if constexpr (isA<Control, GroupPicker>) {
            control.setGroup(value);
        } else if constexpr (std::is_same_v<Control, QComboBox>) {
            control.setCurrentIndex(static_cast<int>(value));
        } else {
            control.setValue(value);
        }
    }

    std::function<const Model&()> m_getModel;
    Commit m_commit;
};

} // namespace runegrid::inline ui
