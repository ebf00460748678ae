export default 'Čeština';
