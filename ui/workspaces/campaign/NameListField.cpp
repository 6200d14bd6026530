#include "ui/workspaces/campaign/NameListField.h"

#include "ui/document/SentenceFormat.h"
#include "ui/style/Controls.h"

#include <QMenu>

namespace runegrid::inline ui {

NameListField::NameListField(NameSource nameSource, QWidget* parent)
    : QLineEdit(parent),
      m_nameSource(std::move(nameSource)),
      m_warning(new QAction(makeIcon(Icon::Warning, Tone::Bad), {}, this))
{
    QAction* append = addAction(makeIcon(Icon::Add), TrailingPosition);
    append->setText(tr("Append a name (Alt+Down)"));
    append->setShortcut(tr("Alt+Down"));
    append->setShortcutContext(Qt::WidgetShortcut);
    addAction(m_warning, TrailingPosition);
    m_warning->setVisible(false);
    connect(append, &QAction::triggered, this, &NameListField::showChoices);
    connect(this, &QLineEdit::editingFinished, this, &NameListField::commitText);
}

void NameListField::setValue(const Names& names)
{
    if (std::exchange(m_names, names) != names)
        showNames();
}

QString NameListField::formatName(const std::string& name) const
{
    return QString::fromStdString(m_nameSource.formatName ? m_nameSource.formatName(name) : name);
}

void NameListField::showNames()
{
    QStringList nameList;
    for (const std::string& name : m_names)
        nameList << formatName(name);
    setText(nameList.join(", "));
    setCursorPosition(0);
    m_warning->setVisible(false);
}

Result<NameListField::Names> NameListField::parseNames() const
{
    Names names;
    for (const QString& part : text().replace(';', ',').split(',')) {
        // A name may contain spaces, so split `part` at spaces only if it is not a valid name itself.
        const bool isSingleName = static_cast<bool>(m_nameSource.resolveName(part.trimmed().toStdString()));
        for (const QString& token :
             isSingleName ? QStringList{part.trimmed()} : part.simplified().split(' ', Qt::SkipEmptyParts)) {
            Result<std::string> name = m_nameSource.resolveName(token.toStdString());
            if (!name)
                return name.error();
            names.push_back(std::move(*name));
        }
    }
    if (names.empty() && !m_nameSource.allowsEmpty)
        return Error{tr("this list needs at least one name").toStdString()};
    return names;
}

void NameListField::commitText()
{
    if (!isModified())
        return;
    const Result<Names> names = parseNames();
    if (!names) {
        const QString reason = formatAsSentence(names.error().message);
        m_warning->setToolTip(makePlainToolTip(reason));
        m_warning->setVisible(true);
        emit rejected(reason);
        return;
    }
    m_names = *names;
    showNames();
    emit valueEdited(*names);
}

void NameListField::showChoices()
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const std::string& choice : m_nameSource.getChoices()) {
        const QString name = formatName(choice);
        menu->addAction(QString(name).replace('&', "&&"), this, [this, name] {
            setText(text() + ", " + name);
            setModified(true);
            commitText();
        });
    }
    menu->popup(mapToGlobal(QPoint(width() - menu->sizeHint().width(), height())));
}

} // namespace runegrid::inline ui
