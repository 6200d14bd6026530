#include "ui/widgets/controls/SeedField.h"

#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"

#include <QAction>
#include <QKeyEvent>
#include <QLineEdit>
#include <QRandomGenerator>
#include <QToolButton>

namespace runegrid::inline ui {

SeedField::SeedField(QWidget* parent)
    : QWidget(parent),
      m_text(new QLineEdit),
      m_warning(m_text->addAction(makeIcon(Icon::Warning, Tone::Bad), QLineEdit::TrailingPosition))
{
    setAccessibleInfo(
        m_text, "seedText", tr("Seed"),
        tr("Any whole number from 0 to 18446744073709551615. The same seed always gives the same result."));
    m_text->setMinimumWidth(56);
    setSeed(m_seed);
    setFocusProxy(m_text);

    auto* row = installRow(this, {{m_text, 1}}, 0);
    row->addSpacing(2);
    const auto addButton = [&](Icon iconId, const char* objectName, const QString& name, auto slot) {
        QToolButton* button = makeToolButton(iconId, objectName, name, std::bind_front(slot, this));
        button->setFixedWidth(24);
        row->addWidget(button);
    };
    addButton(Icon::Left, "previousSeed", tr("Previous seed"), &SeedField::decrementSeed);
    addButton(Icon::Right, "nextSeed", tr("Next seed"), &SeedField::incrementSeed);
    addButton(Icon::Dice, "randomSeed", tr("Random seed"), &SeedField::randomizeSeed);

    connect(m_text, &QLineEdit::textEdited, this, &SeedField::parseSeedText);
    connect(m_text, &QLineEdit::editingFinished, this, [this] {
        m_seedBeforeTyping = m_seed;
        emit editingFinished();
    });
}

void SeedField::setSeed(std::uint64_t seed)
{
    // When the seed just typed is set back on the field, the cursor must not move.
    if (seed == m_seed && m_text->hasFocus())
        return;
    m_seed = m_seedBeforeTyping = seed;
    m_text->setText(QString::number(seed));
    m_text->setCursorPosition(0);
    showValidationError({});
}

void SeedField::decrementSeed()
{
    commitSeed(m_seed - 1);
}

void SeedField::incrementSeed()
{
    commitSeed(m_seed + 1);
}

void SeedField::randomizeSeed()
{
    commitSeed(QRandomGenerator::global()->generate64());
}

void SeedField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Up)
        incrementSeed();
    else if (event->key() == Qt::Key_Down)
        decrementSeed();
    else
        QWidget::keyPressEvent(event);
}

void SeedField::commitSeed(std::uint64_t seed)
{
    setSeed(seed);
    emit seedEdited(seed);
    emit editingFinished();
}

void SeedField::parseSeedText()
{
    const QString text = m_text->text().trimmed();
    bool valid = false;
    const std::uint64_t seed = text.toULongLong(&valid);
    if (!valid) {
        const QString errorMessage = tr("A seed is a whole number from 0 to 18446744073709551615.");
        showValidationError(errorMessage);
        // An empty field is an intermediate state while typing, so it is not reported.
        if (text.isEmpty())
            return;
        if (std::exchange(m_seed, m_seedBeforeTyping) != m_seedBeforeTyping)
            emit seedEdited(m_seed);
        emit rejected(errorMessage);
        return;
    }
    showValidationError({});
    if (std::exchange(m_seed, seed) != seed)
        emit seedEdited(seed);
}

void SeedField::showValidationError(const QString& errorMessage)
{
    m_warning->setText(errorMessage.isEmpty() ? tr("Invalid seed") : errorMessage);
    m_warning->setVisible(!errorMessage.isEmpty());
}

} // namespace runegrid::inline ui
