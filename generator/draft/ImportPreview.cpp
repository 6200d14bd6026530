#include "generator/draft/ImportPreview.h"

#include <algorithm>

namespace runegrid::inline generator {

ImportPreview previewImport(const ImportedBoard& source, bool searchesUntilDecided,
                            const std::stop_token& stop)
{
    const Rules rules = source.rules;
    ImportPreview preview{{}, source, assignRunes(source), {}};
    preview.analysis =
        searchesUntilDecided
            ? analyzeImportVerdict(source, decideUniqueness(source.puzzle, rules, nullptr, stop))
            : analyzeImport(source, stop);
    preview.draft = makeImportedDraft(source, preview.analysis, stop);
    if (!preview.draft.level)
        return preview;

    const Board& stored = preview.draft.level->board;
    preview.board.puzzle = stored.puzzle();
    for (int value = 0; value < stored.order(); ++value)
        preview.board.symbols[value] =
            source.symbols[std::ranges::find(preview.runes, stored.runes[value]) - preview.runes.begin()];
    preview.hasReorderedRows = stored.clues != source.puzzle.filledCells();
    for (const Cell cell : source.puzzle.filledCells()) {
        if (stored.runes[stored.solution.at(cell)] != preview.runes[source.puzzle.at(cell)])
            preview.hasReorderedRows = true;
    }
    preview.runes = stored.runes;

    Verdict& verdict = preview.analysis.verdict;
    if (verdict.kind == Verdict::Kind::Ambiguous) {
        preview.analysis.verdict = searchesUntilDecided
                                       ? decideUniqueness(preview.board.puzzle, rules, &stored.solution, stop)
                                       : checkUniqueness(stored, rules, stop);
    } else {
        verdict.solution = stored.solution;
    }
    return preview;
}

} // namespace runegrid::inline generator
