#include "ui/shell/DialogPrompts.h"

#include "ui/style/Preferences.h"
#include "ui/style/Style.h"

#include <QApplication>
#include <QFileDialog>
#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>

namespace runegrid::inline ui {
namespace {

QString getLastDirectory()
{
    return preferences::openSettings().value("folder", QDir::homePath()).toString();
}

QString runFileDialog(QFileDialog& dialog)
{
    if (dialog.exec() != QDialog::Accepted)
        return {};
    preferences::openSettings().setValue("folder", dialog.directory().absolutePath());
    return dialog.selectedFiles().value(0);
}

/// `filter` has the form "Packs (*.json);;Projects (*.runegrid)".
bool matchesFilter(const QString& path, const QString& filter)
{
    return filter.contains(
        QRegularExpression(R"(\.)" + QRegularExpression::escape(QFileInfo(path).suffix()) + "[ )]",
                           QRegularExpression::CaseInsensitiveOption));
}

/// Builds escaped rich text, because `title` and `text` may contain user input.
void setMessage(QMessageBox& box, const QString& title, const QString& text)
{
    box.setWindowTitle(QApplication::applicationDisplayName());
    box.setTextFormat(Qt::RichText);
    box.setText(QString("<p><b>%1</b></p><p style='white-space: pre-wrap'>%2</p>")
                    .arg(title.toHtmlEscaped(), text.toHtmlEscaped()));
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
}

} // namespace

QString DialogPrompts::getOpenFilePath(const QString& title, const QString& filter)
{
    QFileDialog dialog(getDialogParent(), title, getLastDirectory(), filter);
    dialog.setFileMode(QFileDialog::ExistingFile);
    return runFileDialog(dialog);
}

QStringList DialogPrompts::getOpenFilePaths(const QString& title, const QString& filter)
{
    QFileDialog dialog(getDialogParent(), title, getLastDirectory(), filter);
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return runFileDialog(dialog).isEmpty() ? QStringList() : dialog.selectedFiles();
}

QString DialogPrompts::getSaveFilePath(const QString& title, const QString& suggestedPath,
                                       const QString& filter)
{
    QFileDialog dialog(getDialogParent(), title, QDir(getLastDirectory()).filePath(suggestedPath), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    // The dialog must append the suffix itself, so that its overwrite prompt checks the final file name.
    const auto updateDefaultSuffix = [&dialog](const QString& selectedFilter) {
        dialog.setDefaultSuffix(QRegularExpression(R"(\*\.([\w.]+))").match(selectedFilter).captured(1));
    };
    updateDefaultSuffix(filter);
    QObject::connect(&dialog, &QFileDialog::filterSelected, updateDefaultSuffix);
    QString path = runFileDialog(dialog);
    if (path.isEmpty() || path == suggestedPath || dialog.defaultSuffix().isEmpty() ||
        matchesFilter(path, filter))
        return path;
    // QFileDialog treats anything after a dot as a suffix, so it appends none to a name such as "garden
    // v1.2".
    path += '.' + dialog.defaultSuffix();
    const Question question{
        QApplication::translate("DialogPrompts", "“%1” exists already").arg(QFileInfo(path).fileName()),
        QApplication::translate("DialogPrompts", "Replacing it loses its contents."),
        {QApplication::translate("DialogPrompts", "&Replace")}};
    return !QFileInfo::exists(path) || askQuestion(question) ? path : QString();
}

QString DialogPrompts::getDirectoryPath(const QString& title)
{
    QFileDialog dialog(getDialogParent(), title, getLastDirectory());
    dialog.setFileMode(QFileDialog::Directory);
    dialog.setOption(QFileDialog::ShowDirsOnly);
    return runFileDialog(dialog);
}

std::optional<int> DialogPrompts::askQuestion(const Question& question)
{
    QMessageBox box(QMessageBox::Question, {}, {}, QMessageBox::Cancel, getDialogParent());
    setMessage(box, question.title, question.text);
    QList<QAbstractButton*> buttons;
    for (const QString& choice : question.choices) {
        QPushButton* button =
            box.addButton(choice, buttons.isEmpty() ? QMessageBox::AcceptRole : QMessageBox::ActionRole);
        if (buttons.isEmpty()) {
            button->setProperty(Style::primaryProperty, true);
            box.setDefaultButton(button);
        }
        buttons << button;
    }
    box.exec();
    const auto index = static_cast<int>(buttons.indexOf(box.clickedButton()));
    return index < 0 ? std::nullopt : std::optional(index);
}

void DialogPrompts::showError(const QString& title, const QString& text)
{
    QMessageBox box(QMessageBox::Critical, {}, {}, QMessageBox::Ok, getDialogParent());
    setMessage(box, title, text);
    box.exec();
}

QWidget* DialogPrompts::getDialogParent() const
{
    QWidget* dialog = QApplication::activeModalWidget();
    return dialog ? dialog : &m_window;
}

} // namespace runegrid::inline ui
