#include "ui/workspaces/level/PlaytestPage.h"

#include "ui/style/Controls.h"
#include "ui/style/Layouts.h"
#include "ui/style/Preferences.h"
#include "ui/widgets/play/PlaytestView.h"
#include "ui/workspaces/level/AttemptLogger.h"
#include "ui/workspaces/level/authoring/PageHeading.h"

#include <QCheckBox>
#include <QPushButton>

namespace runegrid::inline ui {

PlaytestPage::PlaytestPage(PlaytestStore& store, QWidget* parent)
    : QWidget(parent),
      m_heading(new PageHeading("leavePlaytest",
                                tr("Nothing that you do here changes the level. Escape leaves too."))),
      m_view(new PlaytestView),
      m_logger(new AttemptLogger(*m_view, store))
{
    auto* keepAttempts = new QCheckBox(tr("Keep my attempts"));
    setAccessibleInfo(keepAttempts, "keepAttempts", {},
                      tr("Log what you play here in the Playtests workspace"));
    keepAttempts->setFocusPolicy(Qt::TabFocus);
    connect(keepAttempts, &QCheckBox::toggled, this, [this](bool isChecked) {
        preferences::openSettings().setValue("keepAttempts", isChecked);
        m_logger->setEnabled(isChecked);
    });
    keepAttempts->setChecked(preferences::openSettings().value("keepAttempts").toBool());
    QPushButton* browserButton =
        setUpButton(new QPushButton(makeIcon(Icon::Play), tr("Play in browser")), "playInBrowserButton",
                    tr("Play this level on the page that testers get"), [this] { emit browserRequested(); });
    m_heading->addWidget(keepAttempts);
    m_heading->addWidget(browserButton);
    installColumn(this, {m_heading, {m_view, 1}});
    setFocusProxy(m_view);

    connect(m_heading, &PageHeading::leaveRequested, this, &PlaytestPage::leaveRequested);
    connect(m_view, &PlaytestView::leaveRequested, this, &PlaytestPage::leaveRequested);
}

void PlaytestPage::setLevel(int number, const Level& level, const std::string& levelId,
                            const PlayerProfile& profile)
{
    m_heading->setText(tr("%1 · %2").arg(number).arg(QString::fromStdString(level.title)),
                       QString::fromStdString(level.subtitle));
    m_logger->setLevel(level, levelId);
    m_view->setTutorial(level.tutorial);
    m_view->setBoard(level.board, level.recipe.rules, level.recipe.patterns, profile, level.customRuneNames);
}

} // namespace runegrid::inline ui
