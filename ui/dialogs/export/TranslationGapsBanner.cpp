#include "ui/dialogs/export/TranslationGapsBanner.h"

#include "ui/document/SentenceFormat.h"

namespace runegrid::inline ui {

TranslationGapsBanner::TranslationGapsBanner()
{
    setObjectName("translationGaps");
}

void TranslationGapsBanner::refresh(std::function<std::string()> formatWarning)
{
    m_job.start([formatWarning = std::move(formatWarning)](const JobContext&) { return formatWarning(); },
                [this](const std::string& warning) {
                    if (warning.empty())
                        return hide();
                    QStringList sentences = QString::fromStdString(warning).split(u'\n');
                    for (QString& sentence : sentences)
                        sentence = formatAsSentence(sentence.toStdString());
                    sentences << tr("Where one is missing, players see the source text.");
                    showMessage(sentences.join(u' '), Tone::Warn);
                });
}

} // namespace runegrid::inline ui
