% What each level's proof may and must use.

uses(L,M) :- performs(T,M), proving(T), not losing(T), hero(T,0), level(T,L), reached(T).
stage(L) :- start(_,L,_).

% Every mechanic of the level before, and at least one more.
:- progression, uses(L,M), stage(L+1), not uses(L+1,M).
adds(L) :- uses(L,M), not uses(L-1,M).
:- progression, stage(L), not adds(L).

% New mechanics are numbered in the order in which levels bring them in.
:- progression, fresh(M), fresh(M+1), uses(L,M+1), not uses(L,M).

% The level that introduces(L,Kind) is the first to use a mechanic with an atom of that kind(I,Kind).
shows(L,Kind) :- uses(L,M), has(M,I), kind(I,Kind).
:- introduces(L,Kind), not shows(L,Kind).
:- introduces(L,Kind), shows(Earlier,Kind), Earlier < L.

% By need, no plan may win a level with only the mechanics of the one before. That is a claim about all plans,
% so it is met step by step: whenever the simulator finds such a shortcut in an answer, the plan is added here
% as a run whose actions are scripted(T,M), and the solver is asked again. Its pending effects
% land in the turns that its last state settles(S,T) in.
unpaid(S) :- settles(S,T), faulty(T).
unpaid(S) :- paid, latest > 1, run(S,_), not settles(S,_).
usesNew(T) :- performs(T,M), level(T,L), not proving(T), not uses(L-1,M).
usesNew(T) :- step(S,T), usesNew(S).
:- won(S), not proving(S), not probe(_,S,_), not usesNew(S), not unpaid(S).
