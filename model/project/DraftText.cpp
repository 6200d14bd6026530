#include "model/project/DraftText.h"

#include "model/naming/LevelName.h"

namespace runegrid::inline model {

Level applyDraftText(Level level, const DraftText& text)
{
    if (text.title)
        level.title = *text.title;
    if (text.subtitle)
        level.subtitle = *text.subtitle;
    if (text.tutorial)
        level.tutorial = *text.tutorial;
    return level;
}

void preserveLevelText(Draft& draft)
{
    if (!draft.level)
        return;
    LevelName authored = mergeAuthoredText(*draft.level, {});
    if (!draft.text.title && !authored.title.empty())
        draft.text.title = std::move(authored.title);
    if (!draft.text.subtitle && !authored.subtitle.empty())
        draft.text.subtitle = std::move(authored.subtitle);
    if (!draft.text.tutorial && !draft.level->tutorial.empty())
        draft.text.tutorial = draft.level->tutorial;
}

Tutorial getDraftTutorial(const Draft& draft)
{
    if (draft.text.tutorial)
        return *draft.text.tutorial;
    return draft.level ? draft.level->tutorial : Tutorial();
}

} // namespace runegrid::inline model
